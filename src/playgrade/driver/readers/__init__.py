"""Ways to read a result that hold however it was made. Each returns a Reading."""
