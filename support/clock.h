/* Time, for deadlines and progress. */
#ifndef SUPPORT_CLOCK_H
#define SUPPORT_CLOCK_H

/* Seconds since some fixed moment. It never goes back. */
double clock_seconds(void);

/* The processor time that the calling thread has used. */
double clock_thread_seconds(void);

#endif
