"""Makes the files in games/liars_dice/bots/strategies."""
