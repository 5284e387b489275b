"""Themes: pairs of a hero and a goal. Their captions are among the built-in words."""

# The hero's emoji and the goal's. `markers: themes` goes in this order.
THEMES = {
    "mouse": "🐭🧀", "bee": "🐝🌻", "rocket": "🚀🪐", "dog": "🐶🦴", "rabbit": "🐰🥕",
    "boat": "⛵🏝", "monkey": "🐵🍌", "unicorn": "🦄🌈", "car": "🚗🏁", "cat": "🐱🧶",
    "penguin": "🐧🐟", "robot": "🤖🔋", "bear": "🐻🍯", "princess": "👸🏰", "dinosaur": "🦕🌴",
    "football": "⚽🥅", "butterfly": "🦋🌷", "alien": "👽🛸", "squirrel": "🐿🌰", "dragon": "🐲💎",
    "hen": "🐔🐣", "bus": "🚌🏫", "horse": "🐴🍎", "ghost": "👻🎃", "snail": "🐌🍄",
    "key": "🔑🔒", "owl": "🦉🌳", "turtle": "🐢🌊",
}  # fmt: skip
