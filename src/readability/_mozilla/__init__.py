"""The default mode: the stages of Readability.js 0.6.0."""
