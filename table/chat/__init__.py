"""What a host needs for play by chat: typed lines, buttons, a story to post, a picture, and absent players."""
