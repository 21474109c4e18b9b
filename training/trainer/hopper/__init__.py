"""Self-play and training wholly on an H100 or an H200. Needs nvcc."""
