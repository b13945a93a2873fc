@rem npm scripts start with "exec" so that signals reach them. Windows has no such command, so this runs the rest.
@%*
