/* Sprites in order of depth. */
#include "base/check.h"
#include "view/parts.h"

static View view;

TEST(the_farthest_come_first_and_equals_keep_their_order)
{
    Random random = {1};
    view.billboard_count = MAX_BILLBOARDS;
    for (int i = 0; i < MAX_BILLBOARDS; i++)
        view.billboards[i].z = floorf(random_between(&random, BEHIND_Z, FAR_Z));
    billboards_sort(&view);
    for (int i = 1; i < MAX_BILLBOARDS; i++) {
        int before = view.order[0][i - 1], after = view.order[0][i];
        float nearer_by = view.billboards[before].z - view.billboards[after].z;
        assert_true(nearer_by > 0 || (nearer_by == 0 && before < after));
    }
}

TEST(a_dark_veil_becomes_a_tint_a_thin_one_is_dropped_and_a_thick_one_stays)
{
    const Painter painter = {.view = &view};
    const Colour veils[] = {{20, 30, 40, 255}, {250, 240, 230, 20}, {250, 240, 230, 200}};
    view.billboard_count = 0;
    for (int i = 0; i < COUNT_OF(veils); i++)
        billboard_add(&painter, (Billboard){.pose = pose_at(vec2(0, 0), 1, WHITE), .veil = veils[i]});
    assert_memory_equal(&view.billboards[0].pose.colour, (&(Colour){40, 60, 80, 255}), sizeof(Colour));
    assert_int_equal(view.billboards[0].veil.a, 0);
    assert_int_equal(view.billboards[1].veil.a, 0);
    assert_int_equal(view.billboards[2].veil.a, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_farthest_come_first_and_equals_keep_their_order),
        cmocka_unit_test(a_dark_veil_becomes_a_tint_a_thin_one_is_dropped_and_a_thick_one_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
