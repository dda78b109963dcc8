// This folder holds the variants for CPUs, in OpenCL C alone. `cpu_NAME` takes the arguments of the shared kernel NAME,
// and adds in its order. A group is one work item, which does the work of GROUP threads in loops, without barriers.
#define CPU_KERNEL __kernel __attribute__((reqd_work_group_size(1, 1, 1))) void
#define UNROLLED _Pragma("unroll") for

// LANES is how many floats a vector register holds. VECTOR(float) is then float8, say, and VECTOR(vload) is vload8.
#define PASTE(name, lanes) name##lanes
#define WITH_LANES(name, lanes) PASTE(name, lanes)
#define VECTOR(name) WITH_LANES(name, LANES)

// A run: those of the group's GROUP elements, out of `count`, that lie in one line of an array with lines of `width`.
typedef struct { i64 line, first, end; } Run;

INLINE Run first_run(i64 group, i64 count, i64 width) {
    i64 first = group * GROUP, line = first / width;
    return (Run){line, first, min(min(first + GROUP, count), (line + 1) * width)};
}

INLINE Run next_run(Run run, i64 group, i64 count, i64 width) {
    return (Run){run.line + 1, run.end, min(min((group + 1) * GROUP, count), run.end + width)};
}

#define FOR_RUNS(run, group, count, width) \
    for (Run run = first_run(group, count, width); run.first < run.end; run = next_run(run, group, count, width))
