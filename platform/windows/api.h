/* What the files of system.h for Windows share. They use the wide calls alone, so no code page plays a part. */
#ifndef PLATFORM_WINDOWS_API_H
#define PLATFORM_WINDOWS_API_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* The errno value for GetLastError. It is left in errno too. */
int windows_error(void);

#endif
