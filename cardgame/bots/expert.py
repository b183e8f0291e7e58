from cardgame.bots.simple import club_move as expert_move

__all__ = ["expert_move"]
