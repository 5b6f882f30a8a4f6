"""The pictures that each net learns from, and what it should say of them. Nothing here needs PyTorch."""
