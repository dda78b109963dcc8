// From a thread's number to the elements that it works on. walk.py and windows.py fill in the two structs.
#define THREAD_ID (GROUP_ID * GROUP + LOCAL_ID)

// The `count` places of a shape, and where each lies in several strided arrays. Axis 0 varies fastest.
typedef struct {
    i64 count, rank;
    i64 start[OPERANDS];
    struct { i64 size, stride[OPERANDS]; } axis[RANK];
} Walk;

typedef struct { i64 at[OPERANDS]; } Place;

INLINE Place locate(const Walk* walk, i64 number) {
    Place place;
    for (int k = 0; k < OPERANDS; k++) place.at[k] = walk->start[k];
    int last = (int)walk->rank - 1;
    for (int axis = 0; axis < last; axis++) {
        i64 rest = number / walk->axis[axis].size;
        i64 position = number - rest * walk->axis[axis].size;
        for (int k = 0; k < OPERANDS; k++) place.at[k] += position * walk->axis[axis].stride[k];
        number = rest;
    }
    for (int k = 0; k < OPERANDS; k++) place.at[k] += number * walk->axis[last].stride[k];
    return place;
}

// Sliding windows along one axis: tap k of window o lies at o * stride + k * dilate - pad.
typedef struct { i64 size, ksize, stride, dilate, pad, pad_end, out; } Slide;
typedef struct { Slide depth, rows, columns; } Window;
typedef struct { i64 first, end; } Range;

INLINE i64 tap_position(Slide slide, i64 window, i64 tap) {
    return window * slide.stride + tap * slide.dilate - slide.pad;
}

INLINE bool inside(Slide slide, i64 position) { return position >= 0 && position < slide.size; }

// The windows that span a position. With dilation, some of them step over it.
INLINE Range windows_over(Slide slide, i64 position) {
    i64 beyond_first = position + slide.pad - (slide.ksize - 1) * slide.dilate;
    Range range;
    range.first = beyond_first > 0 ? (beyond_first + slide.stride - 1) / slide.stride : 0;
    range.end = min((position + slide.pad) / slide.stride + 1, slide.out);
    return range;
}
