services:
  cardhall:
    build: .
    restart: unless-stopped
    ports:
      # Plain HTTP, so only for a proxy on this machine. CARDHALL_BIND=0.0.0.0 serves a home network.
      - "${CARDHALL_BIND:-127.0.0.1}:8090:8090"
    environment:
      CARDHALL_LOG_LEVEL: info
      # The address that players open. The container cannot know it, and the QR code needs it.
      CARDHALL_PUBLIC_URL: ${CARDHALL_PUBLIC_URL:-}
      # A proxy on this machine reaches the container from one of Docker's own networks.
      CARDHALL_TRUSTED_PROXY: 172.16.0.0/12
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"
    volumes:
      - data:/data

volumes:
  data:
