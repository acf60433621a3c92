//! 贪吃蛇 Snake.
