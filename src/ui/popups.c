/* Points and praise, rising from where they were earned. */
#include "ui/screens.h"

enum { POPUP_TICKS = 46 };

typedef struct {
    Saying words; /* take the happening's detail; with none, its score is shown */
    float size, lift;
    uint32_t colour;
} PopupStyle;

static const PopupStyle STYLES[HAPPENING_KINDS] = {
    [HAPPENED_ENEMY_DOWN] = {SAY_NOTHING, 22, 14, 0xffffff},
    [HAPPENED_BOSS_DOWN] = {SAY_NOTHING, 60, 0, 0xffd45c},
    [HAPPENED_CHAIN] = {SAY_CHAIN, 34, 62, 0xffd45c},
    [HAPPENED_GATE] = {SAY_GATE, 26, 84, 0xffd45c},
    [HAPPENED_NEAR_MISS] = {SAY_NEAR_MISS, 19, 10, 0x9cecff},
    [HAPPENED_TRIP] = {SAY_TRIPPED, 26, 84, 0xffffff},
    [HAPPENED_EXTRA_LIFE] = {SAY_EXTRA_LIFE, 32, -110, 0x9cff9c},
};

void popups_answer(Hud *hud, const World *world)
{
    for (Popup *popup = hud->popups; popup < hud->popups + MAX_POPUPS; popup++)
        popup->ticks_left = max_i(popup->ticks_left - 1, 0);
    for (int i = 0; i < world->happening_count; i++) {
        const Happening *happening = &world->happenings[i];
        const PopupStyle *style = &STYLES[happening->kind];
        if (style->size == 0 || (!style->words && !happening->score))
            continue;
        /* Words take the place of the same words, or a run of gates would pile them up. */
        for (Popup *popup = hud->popups; popup < hud->popups + MAX_POPUPS && style->words; popup++)
            if (popup->happening.kind == happening->kind)
                popup->ticks_left = 0;
        Vec2 at = vec2_add(project(world->vanishing_point, happening->at), vec2(0, style->lift));
        hud->popups[hud->next_popup] =
            (Popup){*happening, box_clamp((Box){-530, -330, 530, 280}, at), POPUP_TICKS};
        hud->next_popup = (hud->next_popup + 1) % MAX_POPUPS;
    }
}

void popups_draw(const Ui *ui, const Pen *pen)
{
    for (const Popup *popup = ui->hud.popups; popup < ui->hud.popups + MAX_POPUPS; popup++) {
        if (!popup->ticks_left)
            continue;
        const PopupStyle *style = &STYLES[popup->happening.kind];
        float lived =
            1 - ((float)popup->ticks_left - (ui->screen == SCREEN_PLAY ? ui->fraction : 0)) / POPUP_TICKS;
        float size = style->size * hud_scale(ui) * (1 + 0.4f * ramp_f(lived, 0.15f, 0));
        Phrase phrase = style->words ? say_with_number(style->words, popup->happening.detail)
                                     : phrase_of_number(popup->happening.score);
        Pen fading = pen_faded(pen, ramp_f(lived, 1, 0.8f));
        pen_heading(&fading, phrase.text, vec2(popup->at.x, popup->at.y + 40 * lived * (2 - lived)), size,
                    ALIGN_CENTRE, colour_hex(style->colour));
    }
}
