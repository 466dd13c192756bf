from fleetline.__main__ import main

main()
