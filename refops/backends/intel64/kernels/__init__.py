"""iDeep's kernels as refops ops. A comment on a reorder or a refusal says what iDeep would do without it."""

from refops.backends.intel64.kernels import connection, elementwise, joining, normalization, pooling

NATIVES = connection.NATIVES | elementwise.NATIVES | joining.NATIVES | normalization.NATIVES | pooling.NATIVES
