install(TARGETS rehearse)
