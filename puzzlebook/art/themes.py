"""Themes: pairs of a hero and a goal. Their captions are among the built-in words."""

# Each theme's two emoji: the hero, then the goal. `markers: themes` takes them in this order.
THEMES = {
    "mouse": "🐭🧀", "bee": "🐝🌻", "rocket": "🚀🪐", "dog": "🐶🦴", "rabbit": "🐰🥕",
    "boat": "⛵🏝", "monkey": "🐵🍌", "unicorn": "🦄🌈", "car": "🚗🏁", "cat": "🐱🧶",
    "penguin": "🐧🐟", "robot": "🤖🔋", "bear": "🐻🍯", "princess": "👸🏰", "dinosaur": "🦕🌴",
    "football": "⚽🥅", "butterfly": "🦋🌷", "alien": "👽🛸", "squirrel": "🐿🌰", "dragon": "🐲💎",
    "hen": "🐔🐣", "bus": "🚌🏫", "horse": "🐴🍎", "ghost": "👻🎃", "snail": "🐌🍄",
    "key": "🔑🔒", "owl": "🦉🌳", "turtle": "🐢🌊",
}  # fmt: skip
