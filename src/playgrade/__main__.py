from playgrade.cli.main import main

raise SystemExit(main())
