/* Lets what is built on a new glibc start on 2.17, on x86-64. A link takes the newest version of
 * each function, which an older system lacks. So `native.cmake` has the linker send each name below
 * to its `__wrap_` twin, which needs only the function's first version. `program_export_test` fails
 * if a newer name comes into use. */

#define _GNU_SOURCE
#include <link.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

#define HIDDEN __attribute__((visibility("hidden")))
#define BIND_FIRST_VERSION(name) __asm__(".symver first_" #name ", " #name "@GLIBC_2.2.5")

/* For a function that only moved between glibc's libraries, or that still has its first version. */
#define FORWARD(name)                                                                              \
    BIND_FIRST_VERSION(name);                                                                      \
    HIDDEN __attribute__((naked)) void __wrap_##name(void) {                                       \
        __asm__("jmp first_" #name "@PLT");                                                        \
    }

FORWARD(exp)
FORWARD(expf)
FORWARD(log)
FORWARD(logf)
FORWARD(pow)
FORWARD(powf)
FORWARD(dlclose)
FORWARD(dlerror)
FORWARD(dlopen)
FORWARD(dlsym)
FORWARD(__pthread_key_create)
FORWARD(pthread_attr_setstacksize)
FORWARD(pthread_create)
FORWARD(pthread_detach)
FORWARD(pthread_getspecific)
FORWARD(pthread_join)
FORWARD(pthread_key_create)
FORWARD(pthread_mutex_trylock)
FORWARD(pthread_mutexattr_init)
FORWARD(pthread_mutexattr_settype)
FORWARD(pthread_once)
FORWARD(pthread_setspecific)
FORWARD(pthread_sigmask)
FORWARD(sem_destroy)
FORWARD(sem_getvalue)
FORWARD(sem_init)
FORWARD(sem_post)
FORWARD(sem_timedwait)
FORWARD(sem_trywait)
FORWARD(sem_wait)

/* Since 2.38, these read "0b" as the start of a binary number, which nothing here needs. */
#define FORWARD_C23(name)                                                                          \
    BIND_FIRST_VERSION(name);                                                                      \
    HIDDEN __attribute__((naked)) void __wrap___isoc23_##name(void) {                              \
        __asm__("jmp first_" #name "@PLT");                                                        \
    }

FORWARD_C23(sscanf)
FORWARD_C23(vsscanf)
FORWARD_C23(strtol)
FORWARD_C23(strtoll)
FORWARD_C23(strtoul)
FORWARD_C23(strtoull)

/* Before 2.33, these three were macros that gave the version of `struct stat`, which is 1. */
BIND_FIRST_VERSION(__xstat);
BIND_FIRST_VERSION(__lxstat);
BIND_FIRST_VERSION(__fxstat);
int first___xstat(int version, const char* path, struct stat* status);
int first___lxstat(int version, const char* path, struct stat* status);
int first___fxstat(int version, int file, struct stat* status);

HIDDEN int __wrap_stat(const char* path, struct stat* status) {
    return first___xstat(1, path, status);
}

HIDDEN int __wrap_lstat(const char* path, struct stat* status) {
    return first___lxstat(1, path, status);
}

HIDDEN int __wrap_fstat(int file, struct stat* status) {
    return first___fxstat(1, file, status);
}

/* The C++ library asks this before it skips a lock. No is always safe. */
HIDDEN char __wrap___libc_single_threaded = 0;

/* The start of `struct dl_find_object`, up to the one field that GCC's unwinder reads. */
struct FoundObject {
    unsigned long long flags;
    void* map_start;
    void* map_end;
    void* link_map;
    void* eh_frame;
};

struct Search {
    uintptr_t address;
    struct FoundObject* found;
};

static int search_object(struct dl_phdr_info* object, size_t size, void* data) {
    struct Search* search = data;
    int holds_address = 0;
    (void)size;
    search->found->eh_frame = NULL;
    for (const ElfW(Phdr)* part = object->dlpi_phdr; part < object->dlpi_phdr + object->dlpi_phnum;
         ++part) {
        const uintptr_t start = object->dlpi_addr + part->p_vaddr;
        if (part->p_type == PT_LOAD && search->address - start < part->p_memsz)
            holds_address = 1;
        if (part->p_type == PT_GNU_EH_FRAME)
            search->found->eh_frame = (void*)start;
    }
    return holds_address;
}

/* Finds the unwinding tables for an address, as an exception is thrown. */
HIDDEN int __wrap__dl_find_object(void* address, struct FoundObject* found) {
    struct Search search = {(uintptr_t)address, found};
    return dl_iterate_phdr(search_object, &search) != 0 ? 0 : -1;
}

#ifdef DABBLE_IS_PROGRAM
typedef void Initialiser(int argc, char** argv, char** environment);
extern HIDDEN Initialiser* __init_array_start[];
extern HIDDEN Initialiser* __init_array_end[];

static void run_initialisers(int argc, char** argv, char** environment) {
    for (Initialiser** each = __init_array_start; each != __init_array_end; ++each)
        (*each)(argc, argv, environment);
}

BIND_FIRST_VERSION(__libc_start_main);
int first___libc_start_main(void* main, int argc, char** argv, Initialiser* init, void* fini,
                            void* loader_fini, void* stack_end);

/* Before 2.34, glibc left it to the program to run its constructors. */
HIDDEN int __wrap___libc_start_main(void* main, int argc, char** argv, Initialiser* init,
                                    void* fini, void* loader_fini, void* stack_end) {
    return first___libc_start_main(main, argc, argv, init ? init : run_initialisers, fini,
                                   loader_fini, stack_end);
}
#endif
