"""The named rules that genres share. A rule that only one genre has stands in that genre's file."""
