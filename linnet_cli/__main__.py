from linnet_cli.app import main

main()
