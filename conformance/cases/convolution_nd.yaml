op: convolution_nd
dtype: [float16, bfloat16, float32, float64, float16/float32, bfloat16/float32]
cases:
  - name: sequences
    inputs: {x: [N, C, L], W: [M, C, 3], b: [M]}
    cross:
      cover: wide
      sizes: {N: 2, L: 7, M: 5, C: 3}
      least: {N: 0, L: 3}
      long: C
      attrs: {stride: 2, pad: 1, dilate: 2, cover_all: true}
  - name: 2d
    inputs: {x: [2, 3, 5, 6], W: [4, 3, 2, 3]}
    attrs: {pad: [1, 0]}
  - name: 3d
    inputs: {x: [2, 4, 4, 5, 6], W: [6, 2, 2, 3, 2], b: [6]}
    attrs: {groups: 2, stride: [1, 2, 3], pad: [1, 0, 1], pad_end: [0, 1, 2], dilate: [2, 1, 1]}
    layout: [contiguous, channels_last]
  - name: too-many-axes
    inputs: {x: [1, 1, 2, 2, 2, 2], W: [1, 1, 1, 1, 1, 1]}
    raises: ValueError
  - name: pointwise
    inputs: {x: [N, C, L], W: [M, C, 1], b: [M]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, L: 7, M: 5, C: 3}
      attrs: {stride: 3, pad: 1, pad_end: 4, dilate: 2, cover_all: true}
  - name: per-channel
    inputs: {x: [N, C, L], W: [C, 1, 3], b: [C]}
    attrs: {groups: C}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, L: 7, C: 3}
      least: {L: 3}
      attrs: {stride: 3, pad: 1, pad_end: 4, dilate: 2, cover_all: true}
  - name: volumes
    inputs: {x: [N, C, D, H, W], W: [M, C, 1, 1, 1], b: [M]}
    dtype: float32
    cross:
      cover: brief
      sizes: {N: 2, D: 3, H: 4, W: 5, M: 2, C: 3}
      attrs: {stride: 2, pad: 1}
  - name: speech-encoder
    suite: large
    inputs: {x: [1, 128, 3000], W: [128, 128, 3], b: [128]}
    attrs: {pad: 1}
    dtype: [float16, bfloat16, float32]
    checks: [forward, backward]
  - name: speech-encoder-strided
    suite: large
    inputs: {x: [1, 1280, 300], W: [64, 1280, 3]}
    attrs: {stride: 2, pad: 1}
    values: [normal, positive, integers]
    dtype: float32
    checks: [forward, backward]
  - name: waveform
    suite: large
    inputs: {x: [1, 1, 48000], W: [16, 1, 10], b: [16]}
    values: [normal, positive, integers]
    dtype: [bfloat16, float32]
    checks: [forward, backward]
  - name: mamba-causal-depthwise
    suite: large
    inputs: {x: [1, 128, 8192], W: [128, 1, 4], b: [128]}
    attrs: {groups: 128, pad: 3, pad_end: 0}
    dtype: bfloat16
    checks: [forward, backward]
  - name: video-3x3x3
    suite: large
    inputs: {x: [1, 32, 8, 28, 28], W: [32, 32, 3, 3, 3]}
    attrs: {pad: 1}
    dtype: [bfloat16, float32]
    checks: [forward, backward]
