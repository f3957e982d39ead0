services:
  cardhall:
    build: .
    restart: unless-stopped
    ports:
      - "8090:8090" # Behind a proxy on this machine: "127.0.0.1:8090:8090"
    environment:
      CARDHALL_LOG_LEVEL: info
      # The address that players open. The container cannot know it, and the QR code needs it.
      # CARDHALL_PUBLIC_URL: https://cards.example.org
      # Only behind a proxy: Docker's networks, from which its requests then come.
      # CARDHALL_TRUSTED_PROXY: 172.16.0.0/12
    volumes:
      - data:/data

volumes:
  data:
