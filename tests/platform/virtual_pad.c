#include "virtual_pad.h"

#include "rig.h"

VirtualPad pad;

static int SDLCALL rumble(void *context, Uint16 heavy, Uint16 light)
{
    (void)context;
    pad.rumbles += heavy || light;
    return 0;
}

void pad_plug_in(void)
{
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                           .vendor_id = 0x1209,
                                           .product_id = 0x0001,
                                           .name = "Virtual pad",
                                           .Rumble = rumble};
    pad.joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad.joystick);
    pad_push(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    pad_push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    rig_run(2);
}

void pad_unplug(void)
{
    if (!pad.joystick)
        return;
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad.joystick))
            SDL_JoystickDetachVirtual(i);
    SDL_JoystickClose(pad.joystick);
    pad.joystick = NULL;
    pad.accel_on = pad.gyro_on = false;
}

void pad_hold(SDL_GameControllerButton button, bool down)
{
    assert_int_equal(SDL_JoystickSetVirtualButton(pad.joystick, button, down), 0);
}

void pad_press(SDL_GameControllerButton button)
{
    pad_hold(button, true);
    rig_run(1);
    pad_hold(button, false);
    rig_run(1);
}

void pad_push(SDL_GameControllerAxis axis, Sint16 value)
{
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad.joystick, axis, value), 0);
}

static void send_sample(SDL_SensorType sensor, Vec3 value)
{
    send_event((SDL_Event){.csensor = {.type = SDL_CONTROLLERSENSORUPDATE,
                                       .which = SDL_JoystickInstanceID(pad.joystick),
                                       .sensor = sensor,
                                       .data = {value.x, value.y, value.z}}});
}

void pad_send_samples(void)
{
    if (pad.accel_on)
        send_sample(SDL_SENSOR_ACCEL, vec3(0, SDL_STANDARD_GRAVITY, 0));
    if (pad.gyro_on)
        send_sample(SDL_SENSOR_GYRO, pad.gyro);
}

static int enable_sensor(SDL_GameController *controller, SDL_SensorType sensor, SDL_bool on)
{
    if (!pad.has_sensors || SDL_GameControllerGetJoystick(controller) != pad.joystick)
        return -1;
    *(sensor == SDL_SENSOR_GYRO ? &pad.gyro_on : &pad.accel_on) = on;
    return 0;
}

/* As in fake_phone.c. */
#define SDL_GameControllerSetSensorEnabled enable_sensor
#include "platform/pads.c" /* NOLINT(bugprone-suspicious-include) */
