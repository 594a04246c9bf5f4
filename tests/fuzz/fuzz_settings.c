/* settings.ini. However it was written, a save into it must keep every setting. */
#include "fuzz/harness.h"

static void check_warning(void *context, int line, const char *message)
{
    (void)context;
    INSIST(line > 0 && message[0]);
}

static void check_save(const char *text, const Settings *settings)
{
    char *saved = settings_write(text, settings, NULL, PLATFORM_KEY_NAMES);
    Settings again = settings_default();
    INSIST(saved);
    settings_read(&again, saved, PLATFORM_KEY_NAMES, check_warning, NULL);
    for (int setting = 0; setting < settings_count(); setting++) {
        char before[SETTING_VALUE_SIZE], after[SETTING_VALUE_SIZE];
        settings_format(settings, setting, PLATFORM_KEY_NAMES, before);
        settings_format(&again, setting, PLATFORM_KEY_NAMES, after);
        INSIST(strcmp(before, after) == 0);
    }
    free(saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    if (!text)
        return 0;
    Settings settings = settings_default();
    INSIST(settings_format_of(text) >= 1);
    settings_read(&settings, text, PLATFORM_KEY_NAMES, check_warning, NULL);
    check_save(text, &settings);
    free(text);
    return 0;
}
