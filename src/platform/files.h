/* Files and folders. Paths are UTF-8. None of this needs an open Platform, or a display. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stddef.h>
#include <stdio.h>

#include "base/error.h"

enum { PATH_SIZE = 1024 };

bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Error *error);
/* The folder that holds `path`. */
void path_folder(char folder[PATH_SIZE], const char *path);

/* The shipped assets, which are beside the program or installed with it. */
bool files_find_assets(char folder[PATH_SIZE], Error *error);
/* The system's place for this player's settings. */
bool files_find_data(char folder[PATH_SIZE], Error *error);

bool file_exists(const char *path);
/* The whole file as a UTF-8 string for the caller to free, or NULL. */
char *file_read_text(const char *path, size_t most_bytes, Error *error);
/* Whatever happens, `path` ends up as the old file or the new one, whole. Makes its folder. */
bool file_replace(const char *path, const void *bytes, size_t size, Error *error);
FILE *file_create(const char *path, Error *error);

#endif
