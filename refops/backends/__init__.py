"""One module for each kind of device. `protocol` says what each provides."""
