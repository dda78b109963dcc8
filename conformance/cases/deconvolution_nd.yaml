op: deconvolution_nd
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: sequences
    inputs: {x: [N, C, L], W: [C, M, 3], b: [M]}
    cross:
      cover: wide
      sizes: {N: 2, L: 7, M: 5, C: 3}
      least: {N: 0}
      long: C
      attrs: {stride: 2, pad: 1, dilate: 2}
  - name: 1d
    inputs: {x: [2, 3, 5], W: [3, 4, 3], b: [4]}
    attrs: {stride: 3, pad: 1, dilate: 2}
    sweep:
      outsize: [null, 13, 17]
      average_overlaps: [false, true]
  - name: 2d
    inputs: {x: [2, 3, 3, 4], W: [3, 4, 2, 3]}
    attrs: {stride: [2, 1]}
  - name: 3d
    inputs: {x: [2, 4, 2, 3, 4], W: [4, 3, 2, 3, 2], b: [6]}
    attrs: {groups: 2, stride: [1, 2, 3], pad: [0, 1, 1], dilate: [2, 1, 1]}
    layout: [contiguous, channels_last]
  - name: nothing-left
    inputs: {x: [1, 1, 2], W: [1, 1, 2]}
    attrs: {pad: 2}
    raises: ValueError
  - name: pointwise
    inputs: {x: [N, C, L], W: [C, M, 1], b: [M]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, L: 7, M: 5, C: 3}
      least: {L: 3}
      attrs: {stride: 3, pad: 1, dilate: 2, average_overlaps: true}
  - name: per-channel
    inputs: {x: [N, C, L], W: [C, 1, 3], b: [C]}
    attrs: {groups: C}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, L: 7, C: 3}
      attrs: {stride: 2, pad: 1, dilate: 2, average_overlaps: true}
  - name: every-attribute
    inputs: {x: [2, 4, 5], W: [4, 3, 3], b: [6]}
    attrs: {groups: 2, stride: 2, pad: 1, dilate: 2, outsize: 12}
    sweep:
      average_overlaps: [false, true]
    checks: [forward, backward]
  - name: vocoder-upsampling
    suite: large
    inputs: {x: [1, 512, 256], W: [512, 64, 16], b: [64]}
    attrs: {stride: 8, pad: 4}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: waveform
    suite: large
    inputs: {x: [1, 16, 48000], W: [16, 1, 7], b: [1]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: volume-upsampling
    suite: large
    inputs: {x: [1, 64, 16, 16, 16], W: [64, 32, 2, 2, 2]}
    attrs: {stride: 2}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
