/* A replay: read, checked, and then shown on past any divergence, as if its hashes were right. */
#include "fuzz/harness.h"
#include "store/replay_format.h"

enum { MOST_LEGS = 3, MOST_TICKS = 200 };

/* The head ends with the body's size and checksum, and then its own checksum. */
static void repair(uint8_t *bytes, size_t size)
{
    size_t body_size = size - REPLAY_HEAD_BYTES;
    uint8_t *at = bytes_put_number(bytes + REPLAY_HEAD_BYTES - 20, body_size, 4);
    at = bytes_put_number(at, bytes_checksum(bytes + REPLAY_HEAD_BYTES, body_size), 8);
    bytes_put_number(at, bytes_checksum(bytes, REPLAY_HEAD_BYTES - 8), 8);
}

static void show_leg(const Replay *replay, int number)
{
    const Leg *leg = &replay->legs[number];
    Playback playback = playback_of_leg(replay, number);
    if (!fuzz_start_stage(playback_source(&playback), REPLAY_STAGE_NAME, replay->info.difficulty,
                          &leg->start))
        return;
    for (int tick = 1; tick <= min_i(leg->ticks, MOST_TICKS); tick++) {
        uint64_t check;
        INSIST(move_take(&playback.moves, tick, &playback.move, &check));
        if (fuzz_app()->world.outcome == OUTCOME_PLAYING)
            fuzz_tick(playback.move);
    }
    fuzz_draw();
}

static void read_and_play(const uint8_t *bytes, size_t size)
{
    static Replay replay;
    static Stage stage;
    static World world;
    ReplayInfo info;
    Error error = {""};
    Reading head = replay_read_info(&info, bytes, size, &error);
    if (replay_read(&replay, bytes, size, &error) != READ_FINE) {
        INSIST(error.message[0]);
        return;
    }
    INSIST(head == READ_FINE && info.ticks == replay.info.ticks && replay.leg_count > 0);
    if (replay.leg_count <= MOST_LEGS && info.ticks <= MOST_TICKS)
        INSIST(playback_check(&replay, &stage, &world, &error) || error.message[0]);
    for (int leg = 0; leg < min_i(replay.leg_count, MOST_LEGS); leg++)
        show_leg(&replay, leg);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    read_and_play(bytes, size);
    return 0;
}

/* Repairing here, and not before reading, makes each finding a file that the game itself will play. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed)
{
    /* Stage texts fill the middle, and a change of length spoils all that follows it, so half of the
     * mutations keep to the head or the last leg and leave the length alone. */
    size_t part = seed % 4 ? 160 : REPLAY_HEAD_BYTES;
    if (seed % 2 == 0 && size > part) {
        uint8_t *start = seed % 4 ? bytes + size - part : bytes;
        LLVMFuzzerMutate(start, part, part);
    } else {
        size = LLVMFuzzerMutate(bytes, size, most);
    }
    if (size >= REPLAY_HEAD_BYTES && seed % 31)
        repair(bytes, size);
    return size;
}
