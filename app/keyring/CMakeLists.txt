gatehouse_program(gatehouse-keyring SOURCES main.cpp secret_service.cpp LINKS gatehouse::os PkgConfig::secret)
