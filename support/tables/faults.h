/* The ways in which running code can fail. Their numbers reach images, and their names reach users. */
#ifndef SUPPORT_TABLES_FAULTS_H
#define SUPPORT_TABLES_FAULTS_H

typedef enum FaultKind {
    FAULT_REFERENCE = 0,
    FAULT_TYPE = 1,
    FAULT_RUNTIME = 2,
    FAULT_STACK_OVERFLOW = 3,
    FAULT_SOFT_LOCK = 4,
    FAULT_KIND_COUNT
} FaultKind;

/* Ends in NULL. */
extern const char *const fault_words[];

#endif
