#include "ui/route.h"

#include <stdio.h>

/* NAME.stage earns stamp_NAME. A test holds the titles and the rides to what the stages say. */
static const struct {
    const char *name, *english, *japanese;
    Vec2 at;
    bool is_ride;
} KNOWN[] = {
    {"fuji", "Fuji", "富士", {39, -96}, false},
    {"kyoto", "Kyoto", "京都", {-63, -113}, false},
    {"naruto", "Naruto", "鳴門", {-98, -144}, false},
    {"carp", "Carp Streamer", "鯉のぼり", {-160, -186}, true},
    {"tottori", "Tottori", "鳥取", {-112, -96}, false},
    {"akiyoshi", "Akiyoshi", "秋芳洞", {-213, -144}, false},
    {"sakurajima", "Sakurajima", "桜島", {-235, -243}, false},
    {"okinawa", "Okinawa", "沖縄", {-158, 87}, false},
    {"nagaoka", "Nagaoka", "長岡", {47, -23}, true},
    {"hokkaido", "Hokkaido", "北海道", {229, 221}, false},
    {"tokyo", "Tokyo", "東京", {79, -88}, false},
    {"clouds", "Above the Clouds", "雲の上", {178, -132}, false},
};

void route_add(Route *route, const Atlas *atlas, const char *file)
{
    Text rest = text_of(file), name;
    text_take_until(&rest, '.', &name);
    Place *place = &route->places[route->length + 1];
    *place = (Place){.japanese = "", .at = KNOWN[route->length % COUNT_OF(KNOWN)].at};
    text_copy(place->english, sizeof place->english, name);
    route->length++;
    route->map = atlas_sprite(atlas, "map");
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        if (!text_is(name, KNOWN[i].name))
            continue;
        char stamp[SPRITE_NAME_SIZE];
        snprintf(stamp, sizeof stamp, "stamp_%s", KNOWN[i].name);
        *place = (Place){"", KNOWN[i].japanese, KNOWN[i].at, atlas_sprite(atlas, stamp), KNOWN[i].is_ride};
        text_copy(place->english, sizeof place->english, text_of(KNOWN[i].english));
    }
}
