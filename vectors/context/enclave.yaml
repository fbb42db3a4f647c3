# SGX enclaves. A production enclave is not traced, and a debug enclave is.
format: 1
topic: context
vectors:
  - id: enclave/entry
    about: >-
      An ENCLU enters an enclave, and its TIP.PGD has no FUP. The code behind it, up to the next
      branch, does not run.
    rules: [EN-14]
    level: required
    needs: [flow, sgx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 d7                 # 1001: enclu
          90                       # 1004: nop
          90                       # 1005: nop
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      71 05 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1005
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled
      enabled ip=0x1005
      insn ip=0x1005
      insn ip=0x1006
      disabled

  - id: enclave/entry-behind-direct-branches
    about: >-
      A call and a jump lead to the ENCLU. The RET after the enclave's exit is not compressed, since
      tracing was off after its CALL.
    rules: [EN-14, EN-8, RET-10]
    level: required
    needs: [flow, sgx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00           # 1000: call 0x1007
          0f 05                    # 1005: syscall
          eb 01                    # 1007: jmp 0x100a
          f4                       # 1009: hlt
          0f 01 d7                 # 100a: enclu
          c3                       # 100d: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      71 0d 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x100d
      6d 05 10 00 00 00 00         # tip ipbytes=3 ip=0x1005
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1007
      insn ip=0x100a
      disabled
      enabled ip=0x100d
      insn ip=0x100d
      insn ip=0x1005
      disabled

  - id: enclave/resumed
    about: >-
      An interrupt inside the enclave returns to the ENCLU, which resumes it. So the same
      instruction turns tracing off twice.
    rules: [EN-14, EN-2]
    level: required
    needs: [flow, sgx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 d7                 # 1001: enclu
          74 00                    # 1004: jz 0x1006
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      71 01 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
      71 04 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1004
      04                           # tnt outcomes=N
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled
      enabled ip=0x1001
      insn ip=0x1001
      disabled
      enabled ip=0x1004
      insn ip=0x1004
      insn ip=0x1006
      disabled

  - id: enclave/debug
    about: >-
      The entry to a debug enclave and its exit each send a FUP and a TIP. An ENCLU between them,
      which only makes a report, sends nothing.
    rules: [EN-14, FUP-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 d7                 # 1001: enclu
          90                       # 1004: nop
          0f 05                    # 1005: syscall
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 01 d7                 # 2001: enclu
          74 00                    # 2004: jz 0x2006
          90                       # 2006: nop
          0f 01 d7                 # 2007: enclu
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      7d 07 20 00 00 00 00         # fup ipbytes=3 ip=0x2007
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x1001
      async ip=0x1001 to=0x2000 optional=1
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2004
      insn ip=0x2006
      maybe ip=0x2007
      async ip=0x2007 to=0x1004 optional=1
      insn ip=0x1004
      insn ip=0x1005
      disabled

  - id: enclave/report-before-range-exit
    about: >-
      A TIP.PGD with an address cannot come from an ENCLU that sent no FUP. It belongs to the jump
      after it.
    rules: [EN-14, EN-7]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 d7                 # 1001: enclu
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x1005
      disabled to=0x3000
