"""Links to Penpa+, the editor in which puzzlers solve on a screen. Nothing here uses the network."""
