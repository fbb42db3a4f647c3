format: 1
topic: errata
vectors:
  - id: quirks/model-6-4e
    about: Family 6, model 0x4e has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/78"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-5e
    about: Family 6, model 0x5e has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-8e
    about: Family 6, model 0x8e has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/142"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-9e
    about: Family 6, model 0x9e has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/158"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-a5
    about: Family 6, model 0xa5 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/165"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-a6
    about: Family 6, model 0xa6 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/166"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-55
    about: Family 6, model 0x55 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/85"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-6a
    about: Family 6, model 0x6a has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/106"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-6c
    about: Family 6, model 0x6c has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/108"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-8f
    about: Family 6, model 0x8f has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/143"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-cf
    about: Family 6, model 0xcf has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/207"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-ad
    about: Family 6, model 0xad has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/173"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-ae
    about: Family 6, model 0xae has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/174"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-66
    about: Family 6, model 0x66 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/102"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-7d
    about: Family 6, model 0x7d has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/125"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-7e
    about: Family 6, model 0x7e has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/126"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-8c
    about: Family 6, model 0x8c has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/140"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-8d
    about: Family 6, model 0x8d has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/141"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-a7
    about: Family 6, model 0xa7 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/167"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-a8
    about: Family 6, model 0xa8 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/168"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-97
    about: Family 6, model 0x97 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/151"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-9a
    about: Family 6, model 0x9a has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/154"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-b7
    about: Family 6, model 0xb7 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/183"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-ba
    about: Family 6, model 0xba has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/186"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-bf
    about: Family 6, model 0xbf has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/191"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-aa
    about: Family 6, model 0xaa has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/170"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-ac
    about: Family 6, model 0xac has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/172"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-b5
    about: Family 6, model 0xb5 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/181"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-bd
    about: Family 6, model 0xbd has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/189"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-c5
    about: Family 6, model 0xc5 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/197"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-c6
    about: Family 6, model 0xc6 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/198"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-cc
    about: Family 6, model 0xcc has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/204"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-d5
    about: Family 6, model 0xd5 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/213"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-12-01
    about: Family 0x12, model 0x01 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "18/1"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-12-03
    about: Family 0x12, model 0x03 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "18/3"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-13-01
    about: Family 0x13, model 0x01 has ERR-SKD022, so the VM entry at the FUP has run.
    rules: [CFG-5, ERR-SKD022]
    level: recommended
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "19/1"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/model-6-3d
    about: Family 6, model 0x3d has ERR-BDM64, so the abort shows that the bit is wrong.
    rules: [CFG-5, ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          74 02                    # 1000: jz 0x1004
          ff e0                    # 1002: jmp rax
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      04                           # tnt outcomes=N
      99 22                        # mode.tsx intx=0 abort=1
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1004 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/model-6-47
    about: Family 6, model 0x47 has ERR-BDM64, so the abort shows that the bit is wrong.
    rules: [CFG-5, ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/71"
    image:
      - at: "0x1000"
        bytes: |
          74 02                    # 1000: jz 0x1004
          ff e0                    # 1002: jmp rax
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      04                           # tnt outcomes=N
      99 22                        # mode.tsx intx=0 abort=1
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1004 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/model-6-4f
    about: Family 6, model 0x4f has ERR-BDM64, so the abort shows that the bit is wrong.
    rules: [CFG-5, ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/79"
    image:
      - at: "0x1000"
        bytes: |
          74 02                    # 1000: jz 0x1004
          ff e0                    # 1002: jmp rax
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      04                           # tnt outcomes=N
      99 22                        # mode.tsx intx=0 abort=1
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1004 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/model-6-56
    about: Family 6, model 0x56 has ERR-BDM64, so the abort shows that the bit is wrong.
    rules: [CFG-5, ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/86"
    image:
      - at: "0x1000"
        bytes: |
          74 02                    # 1000: jz 0x1004
          ff e0                    # 1002: jmp rax
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      04                           # tnt outcomes=N
      99 22                        # mode.tsx intx=0 abort=1
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1004 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/model-6-5f
    about: >-
      Denverton has ERR-APL12, so a TraceStop after the FUP of an OVF shows that tracing was off.
    rules: [ERR-APL12, CFG-5]
    level: recommended
    needs: [flow, overflow, trace-stop, apl12]
    origin: rule
    config: {cpu: "6/95"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          90                           # 1002: nop
          ff e0                        # 1003: jmp rax
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 00 10 00 00 00 00         # fup 1000
      02 83                        # stop
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      stop
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-7a
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/122"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-86
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/134"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-96
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/150"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-9c
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/156"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-af
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/175"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-b6
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/182"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-dd
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/221"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled
