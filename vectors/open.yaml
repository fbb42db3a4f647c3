format: 1
vectors:
  - id: branch/wraps-at-4-gib
    about: >-
      A jump in 32-bit code passes the end of the address space. Whether a decoder wraps it is open,
      but it must be in step at the next PSB.
    rules: [END-2, INS-19]
    level: recommended
    needs: [flow, code32, recovery]
    origin: rule
    image:
      - at: "0xfffffff0"
        bits: 32
        bytes: |
          74 00                        # fffffff0: jz fffffff2
          e9 09 10 00 00               # fffffff2: jmp 1000
      - at: "0x1000"
        bits: 32
        bytes: |
          74 00                        # 1000: jz 1002
          ff e0                        # 1002: jmp eax
          90                           # 1004: nop
          0f 34                        # 1005: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      7d f0 ff ff ff 00 00         # fup fffffff0
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      6d 02 10 00 00 00 00         # tip 1002
      6d 02 10 00 00 00 00         # tip 1002
      6d 04 10 00 00 00 00         # tip 1004
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      7d 04 10 00 00 00 00         # fup 1004
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0xfffffff0
      gap
      insn ip=0x1004
      insn ip=0x1005
      disabled

  - id: mode/never-stated-and-it-matters
    about: >-
      No MODE.Exec comes before code that decodes otherwise in 32-bit mode. Which mode a decoder
      assumes is open.
    rules: [MODE-3]
    level: unspecified
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          48 90                        # 1000: nop, or dec eax and nop
          0f 05                        # 1002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1002
      disabled

  - id: event/iret-with-ip-clear-then-interrupt
    about: >-
      A CFE for IRET has IP clear, and a FUP follows. Whether the CFE labels that transfer is open;
      the instructions are the same either way.
    rules: [EVT-3, DIS-41]
    level: unspecified
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 13 02 00                  # cfe IRET
      7d 01 10 00 00 00 00         # fup 1001
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      cfe ipbit=0 type=2
      async ip=0x1001 to=0x1005
      insn ip=0x1005
      disabled
