// QProcess starts a child that shares our memory until it runs its program. The thread sanitizer
// takes every such call for a fork, and ruins its own state. So here the child gets a copy.

#include <linux/sched.h>

using ChildFunction = int(void*);

extern "C" int sanitizersClone(ChildFunction* child, void* stack, int flags, void* argument,
                               int* parentId, void* storage,
                               int* childId) asm("__interceptor_clone");

extern "C" int clone(ChildFunction* child, void* stack, int flags, void* argument, int* parentId,
                     void* storage, int* childId) {
    return sanitizersClone(child, stack, flags & ~CLONE_VM, argument, parentId, storage, childId);
}
