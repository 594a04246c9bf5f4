/* Scenery, enemies and bosses, as billboards. */
#include "view/parts.h"

enum { ENTRANCE_TICKS = 14, FLINCH_TICKS = 6 };
/* Anything wider than this on screen answers a hit with sparks alone: a large flash would strobe. */
#define LARGEST_FLASH 150.0f

/* What has passed the hero thins out, so that it never blocks the view. */
static float passing_opacity(float z)
{
    return ramp_f(z, -280, -20);
}

static void add_prop(const Painter *painter, const Prop *prop)
{
    const SceneryKind *kind = &painter->world->stage->scenery[prop->kind];
    Vec3 foot = vec3(prop->x, FLOOR_Y, prop->z + painter->world->speed * painter->lag);
    float opacity = ramp_f(foot.z, FAR_Z, CLEAR_Z) * passing_opacity(foot.z);
    int number = prop->variant + (int)(painter->ticks * kind->frame_rate / TICKS_PER_SECOND);
    Pose pose = pose_at(project(painter->vanishing_point, foot), prop->scale * depth_scale(foot.z),
                        colour_fade(WHITE, opacity));
    if (kind->shadow > 0)
        shadow_draw(painter, foot, kind->shadow * prop->scale, opacity);
    billboard_add(painter, (Billboard){sprite_frame(painter->art->scenery[prop->kind], number), pose,
                                       colour_fade(painter->scene->haze, haze_at(foot.z)), foot.z});
}

Vec3 figure_place(const Painter *painter, const Actor *actor)
{
    return vec3_lerp(actor->was, actor->at, painter->moment.fraction);
}

static const SpriteFrame *frame_of(const Painter *painter, const Actor *actor)
{
    const Boss *boss = &painter->world->boss;
    const Sprite *attacking = painter->art->attacking[actor->kind];
    bool roars = actor->role == ROLE_HEAD && (boss->roar_ticks || boss->state == BOSS_DYING);
    const Sprite *sprite =
        attacking && (roars || actor->volley.attack != NONE) ? attacking : painter->art->enemies[actor->kind];
    float rate = painter->world->stage->enemies[actor->kind].frame_rate;
    return sprite_frame(sprite, actor->member + (int)((float)actor->age * rate / TICKS_PER_SECOND));
}

static float opacity_of(const Actor *actor, float z)
{
    float leaving = actor->lifetime ? ramp_f((float)(actor->lifetime - actor->age), 0, ENTRANCE_TICKS) : 1;
    float entering = actor->role == ROLE_SCATTERING ? 1 : ramp_f((float)actor->age, 0, ENTRANCE_TICKS);
    return entering * leaving * passing_opacity(z) * ramp_f(z, FAR_Z, CLEAR_Z);
}

/* 0 to 1 while it draws breath to fire. */
static float windup_of(const Painter *painter, const Actor *actor)
{
    const Volley *volley = &actor->volley;
    if (volley->attack == NONE || volley->fired)
        return 0;
    return 1 - (float)volley->wait / (float)max_i(painter->world->stage->attacks[volley->attack].windup, 1);
}

static void add_actor(const Painter *painter, const Actor *actor)
{
    const World *world = painter->world;
    Vec3 at = figure_place(painter, actor);
    float scale = depth_scale(at.z), radius = world_actor_radius(world, actor);
    float opacity = opacity_of(actor, at.z);
    float flinch = 1 - ramp_f((float)actor->since_hurt, 0, FLINCH_TICKS);
    float windup = windup_of(painter, actor);

    Pose pose = pose_at(project(painter->vanishing_point, at), actor->scale * scale * (1 + 0.1f * windup),
                        colour_fade(WHITE, opacity));
    pose.scale = vec2(pose.scale.x * (1 + 0.07f * flinch), pose.scale.y * (1 - 0.07f * flinch));
    pose.turns = clamp_f((actor->was.x - actor->at.x) * world->stage->enemies[actor->kind].lean * 0.003f,
                         -0.07f, 0.07f);
    if (actor->role == ROLE_HEAD && world->boss.state == BOSS_DYING)
        pose.turns = 0.02f * sin_turns(painter->ticks / 9);

    /* Enemies stand out of the haze more than scenery does. */
    Colour veil = colour_fade(painter->scene->haze, 0.7f * haze_at(at.z));
    if (flinch > 0 && actor->role != ROLE_HEAD && 2 * radius * scale < LARGEST_FLASH)
        veil = colour_fade(WHITE, 0.85f * flinch);
    shadow_draw(painter, at, radius, opacity);
    billboard_add(painter, (Billboard){frame_of(painter, actor), pose, veil, at.z});

    if (windup > 0) {
        Vec2 muzzle = project(painter->vanishing_point, vec3(at.x, at.y - 0.35f * radius, at.z));
        Pose charge = pose_at(muzzle, scale * windup * 0.9f, colour_fade(WHITE, opacity));
        charge.turns = painter->ticks / 20;
        billboard_add(painter, (Billboard){common_frame(painter->art, ART_SHOT, 0), charge, {0}, at.z - 1});
    }
}

void figures_add(const Painter *painter)
{
    const World *world = painter->world;
    for (const Prop *prop = world->props; prop < world->props + world->prop_count; prop++)
        if (!prop->broken)
            add_prop(painter, prop);
    for (const Actor *actor = world->actors; actor < world->actors + MAX_ACTORS; actor++)
        if (actor_is_present(actor))
            add_actor(painter, actor);
    for (const Shot *shot = world->shots; shot < world->shots + world->shot_count; shot++)
        shadow_draw(painter, vec3_sub(shot->at, vec3_scale(shot->velocity, painter->lag)), 30, 0.8f);
}
