/* The processes, threads and clocks of system.h, for Windows. */
#include "platform/system.h"

#include "platform/windows/api.h"

#include <process.h>
#include <time.h>

enum { FILETIME_TICKS_A_SECOND = 10 * 1000 * 1000 };

long system_process_id(void) {
    return (long)GetCurrentProcessId();
}

bool system_process_has_ended(long id) {
    if (id <= 0)
        return false;
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process)
        return GetLastError() == ERROR_INVALID_PARAMETER;
    bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return ended;
}

size_t system_core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return MAX(system.dwNumberOfProcessors, 1);
}

typedef struct Task {
    void *(*work)(void *argument);
    void *argument;
} Task;

static unsigned __stdcall run_task(void *context) {
    const Task *task = context;
    task->work(task->argument);
    return 0;
}

void system_run_threads(size_t others, size_t stack_size, void *(*work)(void *argument), void *argument) {
    HANDLE threads[SYSTEM_MOST_THREADS];
    Task task = {work, argument};
    size_t started = 0;
    while (started < MIN(others, COUNT_OF(threads)) &&
           (threads[started] = (HANDLE)_beginthreadex(NULL, (unsigned)stack_size, run_task, &task,
                                                      STACK_SIZE_PARAM_IS_A_RESERVATION, NULL)))
        started++;
    work(argument);
    while (started--) {
        WaitForSingleObject(threads[started], INFINITE);
        CloseHandle(threads[started]);
    }
}

void system_return_large_blocks(void) {}

/* Windows gives large pages only to privileged users. */
void system_prefer_huge_pages(char *block, size_t size) {
    (void)block, (void)size;
}

double system_seconds(void) {
    LARGE_INTEGER ticks, ticks_a_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_a_second);
    return (double)ticks.QuadPart / (double)ticks_a_second.QuadPart;
}

static double seconds_in(FILETIME time) {
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / FILETIME_TICKS_A_SECOND;
}

double system_thread_seconds(void) {
    FILETIME created, ended, kernel = {0}, user = {0};
    GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
    return seconds_in(kernel) + seconds_in(user);
}

int64_t system_calendar_time(void) {
    return time(NULL);
}

void system_sleep(double seconds) {
    Sleep((DWORD)(seconds * 1000));
}
