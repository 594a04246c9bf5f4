#include "gfx/line_break.h"

#include "base/text.h"

/* The rules of kinsoku shori. */
#define NEVER_FIRST "、。，．・：；？！ー〜…々」』）ぁぃぅぇぉっゃゅょァィゥェォッャュョ°%,.!?:;)"
#define NEVER_LAST "「『（("
#define ENDS_A_PHRASE "、。：？！」』）　"

static bool is_among(uint32_t character, const char *characters)
{
    for (Text rest = text_of(characters); rest.length;)
        if (text_take_character(&rest) == character)
            return true;
    return false;
}

static bool is_japanese(uint32_t character)
{
    return character >= 0x3000;
}

static bool is_hiragana(uint32_t character)
{
    return character >= 0x3041 && character <= 0x309F;
}

LineBreak line_break_between(uint32_t before, uint32_t after)
{
    if (after == ' ')
        return is_among(before, ".,:;?!") ? BREAK_BEST : BREAK_GOOD;
    if ((!is_japanese(before) && !is_japanese(after)) || is_among(after, NEVER_FIRST) ||
        is_among(before, NEVER_LAST))
        return BREAK_NEVER;
    if (is_among(before, ENDS_A_PHRASE))
        return BREAK_BEST;
    /* Japanese has no spaces, but a phrase usually ends in a particle and the next starts in
     * another script. */
    bool after_particle = is_among(before, "はがをにでとへもやてら") && !is_hiragana(after);
    return after_particle || is_among(before, "を") ? BREAK_GOOD : BREAK_ALLOWED;
}
