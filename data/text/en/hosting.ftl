## The command line

cli-warning = Warning: { $warning }
cli-one-algorithm = Give exactly one of --Queue, --Stack and --Opt.
