#include "base/layout.h"

static Frame frame_for(WindowShape shape, Vec2 origin, float points_per_unit)
{
    Frame frame = {.origin = origin, .points_per_unit = points_per_unit};
    Vec2 low = frame_from_window(&frame, vec2(0, shape.size.y));
    Vec2 high = frame_from_window(&frame, vec2(shape.size.x, 0));
    Insets in = shape.insets;
    frame.window = (Box){low.x, low.y, high.x, high.y};
    frame.safe = (Box){low.x + in.left / points_per_unit, low.y + in.bottom / points_per_unit,
                       high.x - in.right / points_per_unit, high.y - in.top / points_per_unit};
    return frame;
}

Layout layout_for(WindowShape shape)
{
    shape.size = vec2(max_f(shape.size.x, 1), max_f(shape.size.y, 1));
    Layout layout = {.shape = shape, .portrait = shape.size.y > shape.size.x};
    Vec2 centre = vec2_scale(shape.size, 0.5f);
    float scale = min_f(shape.size.x / FIELD_WIDTH, shape.size.y / FIELD_HEIGHT);
    if (!layout.portrait) {
        layout.field = layout.panel = frame_for(shape, centre, scale);
        return layout;
    }
    layout.field = frame_for(shape, vec2(centre.x, shape.insets.top + FIELD_HEIGHT / 2 * scale), scale);
    float clear_height = max_f(shape.size.y - shape.insets.top - shape.insets.bottom, 1);
    layout.panel = frame_for(shape, vec2(centre.x, shape.insets.top + clear_height / 2),
                             min_f(shape.size.x / PANEL_WIDTH, clear_height / PANEL_HEIGHT));
    return layout;
}
