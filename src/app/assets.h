/* The files that the game is made of, loaded a stage at a time. */
#ifndef APP_ASSETS_H
#define APP_ASSETS_H

#include "gfx/atlas.h"
#include "platform/files.h"
#include "platform/platform.h"
#include "store/run.h"

typedef struct {
    char folder[PATH_SIZE];
    char journey[MAX_JOURNEY_STAGES][FILE_NAME_SIZE];
    int journey_length;
    Stage stage;
    Atlas atlases[TEXTURES];
    bool uploaded[TEXTURES];
    bool lacks_journey; /* its texture is made, but that sheet is not yet in it */
} Assets;

/* Finds the folder, and reads the journey and the atlas of the menus. */
bool assets_open(Assets *assets, Error *error);
/* The path of NAME.EXTENSION in one of the asset folders. */
bool assets_path(const Assets *assets, const char *folder, const char *name, const char *extension,
                 char path[PATH_SIZE], Error *error);

/* In a browser some files come after the game starts. Until one has, PATH.awaited stands in for it. */
bool assets_are_awaited(const Assets *assets, const char *folder, const char *name, const char *extension);
/* A stage's own file comes last, after everything that it needs but its music. */
bool assets_stage_is_awaited(const Assets *assets, int number);

typedef struct {
    const Assets *assets;
    const char *file; /* a player's own stage, or NULL */
} StagePlace;

/* Stage texts from the disk. A player's own is asked for by that very `file` pointer. */
StageSource assets_stage_source(StagePlace *place);
/* Reads a stage and its atlases. */
bool assets_load_stage(Assets *assets, StageSource source, const char *name, Difficulty difficulty,
                       Error *error);
/* The paths of the pictures that a stage is likely to need, or of fewer. It loads that stage. */
int assets_foresee_pictures(Assets *assets, int stage, char paths[MOST_EARLY_PICTURES][PATH_SIZE]);
/* Gives the platform each picture that it doesn't have yet. */
bool assets_upload(Assets *assets, Platform *platform, Error *error);
/* That leaves out the stamps and the map, which the first frame doesn't need and a browser fetches late. */
bool assets_upload_journey(Assets *assets, Platform *platform, Error *error);
void assets_forget_uploads(Assets *assets);

#endif
