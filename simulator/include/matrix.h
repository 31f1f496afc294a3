// Models of AMD's matrix instructions, built on simulator::exchange. It follows device.h.
