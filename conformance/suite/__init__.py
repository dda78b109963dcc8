"""Reading YAML, expanding sweeps and making inputs."""
