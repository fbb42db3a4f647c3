# What a map of TIP targets can show, although it keeps only the low bits of each address.
format: 1
topic: found
vectors:
  - id: found/psb-resets-middle-bits
    about: A PSB clears last IP, and the address before it differs from the one after it only in bits 16 to 22.
    rules: [IP-4]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          0f 05                    # 1002: syscall
      - at: "0x7f1000"
        bytes: |
          0f 05                    # 7f1000: syscall
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      51 00 10 7f 00               # tip.pge 7f1000
      01                           # tip.pgd, no address
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      2d 02 10                     # tip 1002
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x7f1000
      insn ip=0x7f1000
      disabled
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1002
      disabled
