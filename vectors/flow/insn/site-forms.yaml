# The instructions that packets bind to, in each operand form and beside their look-alikes.
format: 1
topic: flow
vectors:
  - id: insn/mov-cr3-forms-64
    about: >-
      A PIP binds to a MOV to CR3 from any register, and to no other MOV of a control or debug
      register.
    rules: [PIP-1, INS-15]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f 22 d8                     # 1000: mov cr3, rax
          0f 20 d8                     # 1003: mov rax, cr3
          0f 22 d8                     # 1006: mov cr3, rax
          74 00                        # 1009: je 100b
          0f 22 c3                     # 100b: mov cr0, rbx
          0f 22 db                     # 100e: mov cr3, rbx
          74 00                        # 1011: je 1013
          0f 22 d3                     # 1013: mov cr2, rbx
          0f 22 dc                     # 1016: mov cr3, rsp
          74 00                        # 1019: je 101b
          0f 22 e3                     # 101b: mov cr4, rbx
          0f 22 dd                     # 101e: mov cr3, rbp
          74 00                        # 1021: je 1023
          0f 23 d8                     # 1023: mov dr3, rax
          0f 22 df                     # 1026: mov cr3, rdi
          74 00                        # 1029: je 102b
          0f 21 d8                     # 102b: mov rax, dr3
          41 0f 22 d8                  # 102e: mov cr3, r8
          74 00                        # 1032: je 1034
          44 0f 22 c3                  # 1034: mov cr8, rbx
          41 0f 22 df                  # 1038: mov cr3, r15
          74 00                        # 103c: je 103e
          45 0f 22 c3                  # 103e: mov cr8, r11
          42 0f 22 d8                  # 1042: rex.X mov cr3, rax
          74 00                        # 1046: je 1048
          0f 20 d8                     # 1048: mov rax, cr3
          48 0f 22 db                  # 104b: rex.W mov cr3, rbx
          74 00                        # 104f: je 1051
          0f 22 c3                     # 1051: mov cr0, rbx
          4b 0f 22 dc                  # 1054: rex.WXB mov cr3, r12
          74 00                        # 1058: je 105a
          0f 05                        # 105a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      02 43 00 10 00 00 00 00      # pip 10000
      02 43 00 11 00 00 00 00      # pip 11000
      04                           # tnt N
      02 43 00 12 00 00 00 00      # pip 12000
      04                           # tnt N
      02 43 00 13 00 00 00 00      # pip 13000
      04                           # tnt N
      02 43 00 14 00 00 00 00      # pip 14000
      04                           # tnt N
      02 43 00 15 00 00 00 00      # pip 15000
      04                           # tnt N
      02 43 00 16 00 00 00 00      # pip 16000
      04                           # tnt N
      02 43 00 17 00 00 00 00      # pip 17000
      04                           # tnt N
      02 43 00 18 00 00 00 00      # pip 18000
      04                           # tnt N
      02 43 00 19 00 00 00 00      # pip 19000
      04                           # tnt N
      02 43 00 1a 00 00 00 00      # pip 1a000
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      pip cr3=0x10000 nr=0
      insn ip=0x1003 size=3
      insn ip=0x1006 size=3
      pip cr3=0x11000 nr=0
      insn ip=0x1009 size=2
      insn ip=0x100b size=3
      insn ip=0x100e size=3
      pip cr3=0x12000 nr=0
      insn ip=0x1011 size=2
      insn ip=0x1013 size=3
      insn ip=0x1016 size=3
      pip cr3=0x13000 nr=0
      insn ip=0x1019 size=2
      insn ip=0x101b size=3
      insn ip=0x101e size=3
      pip cr3=0x14000 nr=0
      insn ip=0x1021 size=2
      insn ip=0x1023 size=3
      insn ip=0x1026 size=3
      pip cr3=0x15000 nr=0
      insn ip=0x1029 size=2
      insn ip=0x102b size=3
      insn ip=0x102e size=4
      pip cr3=0x16000 nr=0
      insn ip=0x1032 size=2
      insn ip=0x1034 size=4
      insn ip=0x1038 size=4
      pip cr3=0x17000 nr=0
      insn ip=0x103c size=2
      insn ip=0x103e size=4
      insn ip=0x1042 size=4
      pip cr3=0x18000 nr=0
      insn ip=0x1046 size=2
      insn ip=0x1048 size=3
      insn ip=0x104b size=4
      pip cr3=0x19000 nr=0
      insn ip=0x104f size=2
      insn ip=0x1051 size=3
      insn ip=0x1054 size=4
      pip cr3=0x1a000 nr=0
      insn ip=0x1058 size=2
      insn ip=0x105a size=2
      disabled

  - id: insn/vmptrld-forms-64
    about: >-
      A VMCS packet binds to a VMPTRLD of any operand form, so that the interrupt after it is in
      order.
    rules: [VMCS-1, INS-15, FUP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f c7 33                     # 1000: vmptrld [rbx]
          90                           # 1003: nop
          f4                           # 1004: hlt
          0f c7 73 c3                  # 1005: vmptrld [rbx-3d]
          90                           # 1009: nop
          f4                           # 100a: hlt
          0f c7 b3 c3 c3 c3 c3         # 100b: vmptrld [rbx-3c3c3c3d]
          90                           # 1012: nop
          f4                           # 1013: hlt
          0f c7 34 c3                  # 1014: vmptrld [rbx+rax*8]
          90                           # 1018: nop
          f4                           # 1019: hlt
          0f c7 35 c3 c3 c3 c3         # 101a: vmptrld [rip+ffffffffc3c3c3c3]
          90                           # 1021: nop
          f4                           # 1022: hlt
          41 0f c7 33                  # 1023: vmptrld [r11]
          90                           # 1027: nop
          f4                           # 1028: hlt
          48 0f c7 33                  # 1029: rex.W vmptrld [rbx]
          90                           # 102d: nop
          f4                           # 102e: hlt
          44 0f c7 33                  # 102f: rex.R vmptrld [rbx]
          90                           # 1033: nop
          f4                           # 1034: hlt
          67 0f c7 33                  # 1035: vmptrld [ebx]
          90                           # 1039: nop
          f4                           # 103a: hlt
          65 0f c7 73 c3               # 103b: vmptrld gs:[rbx-3d]
          90                           # 1040: nop
          f4                           # 1041: hlt
          0f 05                        # 1042: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      02 c8 01 00 00 00 00         # vmcs 1000
      3d 04 10                     # fup 1004, low 16 bits
      2d 05 10                     # tip 1005, low 16 bits
      02 c8 02 00 00 00 00         # vmcs 2000
      3d 0a 10                     # fup 100a, low 16 bits
      2d 0b 10                     # tip 100b, low 16 bits
      02 c8 03 00 00 00 00         # vmcs 3000
      3d 13 10                     # fup 1013, low 16 bits
      2d 14 10                     # tip 1014, low 16 bits
      02 c8 04 00 00 00 00         # vmcs 4000
      3d 19 10                     # fup 1019, low 16 bits
      2d 1a 10                     # tip 101a, low 16 bits
      02 c8 05 00 00 00 00         # vmcs 5000
      3d 22 10                     # fup 1022, low 16 bits
      2d 23 10                     # tip 1023, low 16 bits
      02 c8 06 00 00 00 00         # vmcs 6000
      3d 28 10                     # fup 1028, low 16 bits
      2d 29 10                     # tip 1029, low 16 bits
      02 c8 07 00 00 00 00         # vmcs 7000
      3d 2e 10                     # fup 102e, low 16 bits
      2d 2f 10                     # tip 102f, low 16 bits
      02 c8 08 00 00 00 00         # vmcs 8000
      3d 34 10                     # fup 1034, low 16 bits
      2d 35 10                     # tip 1035, low 16 bits
      02 c8 09 00 00 00 00         # vmcs 9000
      3d 3a 10                     # fup 103a, low 16 bits
      2d 3b 10                     # tip 103b, low 16 bits
      02 c8 0a 00 00 00 00         # vmcs a000
      3d 41 10                     # fup 1041, low 16 bits
      2d 42 10                     # tip 1042, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      vmcs pointer=0x1000
      insn ip=0x1003 size=1
      async ip=0x1004 to=0x1005
      insn ip=0x1005 size=4
      vmcs pointer=0x2000
      insn ip=0x1009 size=1
      async ip=0x100a to=0x100b
      insn ip=0x100b size=7
      vmcs pointer=0x3000
      insn ip=0x1012 size=1
      async ip=0x1013 to=0x1014
      insn ip=0x1014 size=4
      vmcs pointer=0x4000
      insn ip=0x1018 size=1
      async ip=0x1019 to=0x101a
      insn ip=0x101a size=7
      vmcs pointer=0x5000
      insn ip=0x1021 size=1
      async ip=0x1022 to=0x1023
      insn ip=0x1023 size=4
      vmcs pointer=0x6000
      insn ip=0x1027 size=1
      async ip=0x1028 to=0x1029
      insn ip=0x1029 size=4
      vmcs pointer=0x7000
      insn ip=0x102d size=1
      async ip=0x102e to=0x102f
      insn ip=0x102f size=4
      vmcs pointer=0x8000
      insn ip=0x1033 size=1
      async ip=0x1034 to=0x1035
      insn ip=0x1035 size=4
      vmcs pointer=0x9000
      insn ip=0x1039 size=1
      async ip=0x103a to=0x103b
      insn ip=0x103b size=5
      vmcs pointer=0xa000
      insn ip=0x1040 size=1
      async ip=0x1041 to=0x1042
      insn ip=0x1042 size=2
      disabled

  - id: insn/ptwrite-forms-64
    about: >-
      A PTW with no FUP binds to a PTWRITE of any operand form, and to no other member of its group.
    rules: [PTW-1, INS-15]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f ae 23                     # 1000: xsave [rbx]
          90                           # 1003: nop
          f3 0f ae e0                  # 1004: ptwrite eax
          74 00                        # 1008: je 100a
          f3 0f ae eb                  # 100a: incsspd ebx
          90                           # 100e: nop
          f3 0f ae e7                  # 100f: ptwrite edi
          74 00                        # 1013: je 1015
          0f ae e8                     # 1015: lfence
          90                           # 1018: nop
          f3 0f ae 23                  # 1019: ptwrite [rbx]
          74 00                        # 101d: je 101f
          f3 0f ae 33                  # 101f: clrssbsy [rbx]
          90                           # 1023: nop
          f3 0f ae 63 c3               # 1024: ptwrite [rbx-3d]
          74 00                        # 1029: je 102b
          0f ae 2b                     # 102b: xrstor [rbx]
          90                           # 102e: nop
          f3 0f ae a3 c3 c3 c3 c3      # 102f: ptwrite [rbx-3c3c3c3d]
          74 00                        # 1037: je 1039
          0f ae 23                     # 1039: xsave [rbx]
          90                           # 103c: nop
          f3 0f ae 24 c3               # 103d: ptwrite [rbx+rax*8]
          74 00                        # 1042: je 1044
          f3 0f ae eb                  # 1044: incsspd ebx
          90                           # 1048: nop
          f3 0f ae 25 c3 c3 c3 c3      # 1049: ptwrite [rip+ffffffffc3c3c3c3]
          74 00                        # 1051: je 1053
          0f ae e8                     # 1053: lfence
          90                           # 1056: nop
          f3 41 0f ae 23               # 1057: ptwrite [r11]
          74 00                        # 105c: je 105e
          f3 0f ae 33                  # 105e: clrssbsy [rbx]
          90                           # 1062: nop
          f3 48 0f ae 23               # 1063: ptwrite [rbx]
          74 00                        # 1068: je 106a
          0f ae 2b                     # 106a: xrstor [rbx]
          90                           # 106d: nop
          f3 44 0f ae 23               # 106e: rex.R ptwrite [rbx]
          74 00                        # 1073: je 1075
          0f ae 23                     # 1075: xsave [rbx]
          90                           # 1078: nop
          67 f3 0f ae 23               # 1079: ptwrite [ebx]
          74 00                        # 107e: je 1080
          f3 0f ae eb                  # 1080: incsspd ebx
          90                           # 1084: nop
          65 f3 0f ae 63 c3            # 1085: ptwrite gs:[rbx-3d]
          74 00                        # 108b: je 108d
          0f ae e8                     # 108d: lfence
          90                           # 1090: nop
          f3 49 0f ae e7               # 1091: ptwrite r15
          74 00                        # 1096: je 1098
          0f 05                        # 1098: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      02 12 00 c3 b2 a1            # ptw a1b2c300
      04                           # tnt N
      02 12 01 c3 b2 a1            # ptw a1b2c301
      04                           # tnt N
      02 12 02 c3 b2 a1            # ptw a1b2c302
      04                           # tnt N
      02 12 03 c3 b2 a1            # ptw a1b2c303
      04                           # tnt N
      02 12 04 c3 b2 a1            # ptw a1b2c304
      04                           # tnt N
      02 12 05 c3 b2 a1            # ptw a1b2c305
      04                           # tnt N
      02 12 06 c3 b2 a1            # ptw a1b2c306
      04                           # tnt N
      02 12 07 c3 b2 a1            # ptw a1b2c307
      04                           # tnt N
      02 32 08 c3 b2 a1 00 00 00 00  # ptw a1b2c308
      04                           # tnt N
      02 12 09 c3 b2 a1            # ptw a1b2c309
      04                           # tnt N
      02 12 0a c3 b2 a1            # ptw a1b2c30a
      04                           # tnt N
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      04                           # tnt N
      02 32 0c c3 b2 a1 00 00 00 00  # ptw a1b2c30c
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=1
      insn ip=0x1004 size=4
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c300 ip=0x1004
      insn ip=0x1008 size=2
      insn ip=0x100a size=4
      insn ip=0x100e size=1
      insn ip=0x100f size=4
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c301 ip=0x100f
      insn ip=0x1013 size=2
      insn ip=0x1015 size=3
      insn ip=0x1018 size=1
      insn ip=0x1019 size=4
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c302 ip=0x1019
      insn ip=0x101d size=2
      insn ip=0x101f size=4
      insn ip=0x1023 size=1
      insn ip=0x1024 size=5
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c303 ip=0x1024
      insn ip=0x1029 size=2
      insn ip=0x102b size=3
      insn ip=0x102e size=1
      insn ip=0x102f size=8
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c304 ip=0x102f
      insn ip=0x1037 size=2
      insn ip=0x1039 size=3
      insn ip=0x103c size=1
      insn ip=0x103d size=5
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c305 ip=0x103d
      insn ip=0x1042 size=2
      insn ip=0x1044 size=4
      insn ip=0x1048 size=1
      insn ip=0x1049 size=8
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c306 ip=0x1049
      insn ip=0x1051 size=2
      insn ip=0x1053 size=3
      insn ip=0x1056 size=1
      insn ip=0x1057 size=5
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c307 ip=0x1057
      insn ip=0x105c size=2
      insn ip=0x105e size=4
      insn ip=0x1062 size=1
      insn ip=0x1063 size=5
      ptw ipbit=0 payloadbytes=1 payload=0xa1b2c308 ip=0x1063
      insn ip=0x1068 size=2
      insn ip=0x106a size=3
      insn ip=0x106d size=1
      insn ip=0x106e size=5
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c309 ip=0x106e
      insn ip=0x1073 size=2
      insn ip=0x1075 size=3
      insn ip=0x1078 size=1
      insn ip=0x1079 size=5
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30a ip=0x1079
      insn ip=0x107e size=2
      insn ip=0x1080 size=4
      insn ip=0x1084 size=1
      insn ip=0x1085 size=6
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x1085
      insn ip=0x108b size=2
      insn ip=0x108d size=3
      insn ip=0x1090 size=1
      insn ip=0x1091 size=5
      ptw ipbit=0 payloadbytes=1 payload=0xa1b2c30c ip=0x1091
      insn ip=0x1096 size=2
      insn ip=0x1098 size=2
      disabled

  - id: insn/mov-cr3-forms-32
    about: >-
      A PIP binds to a MOV to CR3 from any register, and to no other MOV of a control or debug
      register.
    rules: [PIP-1, INS-15]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 22 d8                     # 1000: mov cr3, eax
          0f 20 d8                     # 1003: mov eax, cr3
          0f 22 d8                     # 1006: mov cr3, eax
          74 00                        # 1009: je 100b
          0f 22 c3                     # 100b: mov cr0, ebx
          0f 22 db                     # 100e: mov cr3, ebx
          74 00                        # 1011: je 1013
          0f 22 d3                     # 1013: mov cr2, ebx
          0f 22 dc                     # 1016: mov cr3, esp
          74 00                        # 1019: je 101b
          0f 22 e3                     # 101b: mov cr4, ebx
          0f 22 dd                     # 101e: mov cr3, ebp
          74 00                        # 1021: je 1023
          0f 23 d8                     # 1023: mov dr3, eax
          0f 22 df                     # 1026: mov cr3, edi
          74 00                        # 1029: je 102b
          0f 21 d8                     # 102b: mov eax, dr3
          0f 22 d8                     # 102e: mov cr3, eax
          74 00                        # 1031: je 1033
          0f 34                        # 1033: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      02 43 00 10 00 00 00 00      # pip 10000
      02 43 00 11 00 00 00 00      # pip 11000
      04                           # tnt N
      02 43 00 12 00 00 00 00      # pip 12000
      04                           # tnt N
      02 43 00 13 00 00 00 00      # pip 13000
      04                           # tnt N
      02 43 00 14 00 00 00 00      # pip 14000
      04                           # tnt N
      02 43 00 15 00 00 00 00      # pip 15000
      04                           # tnt N
      02 43 00 16 00 00 00 00      # pip 16000
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      pip cr3=0x10000 nr=0
      insn ip=0x1003 size=3
      insn ip=0x1006 size=3
      pip cr3=0x11000 nr=0
      insn ip=0x1009 size=2
      insn ip=0x100b size=3
      insn ip=0x100e size=3
      pip cr3=0x12000 nr=0
      insn ip=0x1011 size=2
      insn ip=0x1013 size=3
      insn ip=0x1016 size=3
      pip cr3=0x13000 nr=0
      insn ip=0x1019 size=2
      insn ip=0x101b size=3
      insn ip=0x101e size=3
      pip cr3=0x14000 nr=0
      insn ip=0x1021 size=2
      insn ip=0x1023 size=3
      insn ip=0x1026 size=3
      pip cr3=0x15000 nr=0
      insn ip=0x1029 size=2
      insn ip=0x102b size=3
      insn ip=0x102e size=3
      pip cr3=0x16000 nr=0
      insn ip=0x1031 size=2
      insn ip=0x1033 size=2
      disabled

  - id: insn/vmptrld-forms-32
    about: >-
      A VMCS packet binds to a VMPTRLD of any operand form, so that the interrupt after it is in
      order.
    rules: [VMCS-1, INS-15, FUP-3]
    level: required
    needs: [flow, vmx, code32]
    origin: rule
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f c7 33                     # 1000: vmptrld [ebx]
          90                           # 1003: nop
          f4                           # 1004: hlt
          0f c7 73 c3                  # 1005: vmptrld [ebx-3d]
          90                           # 1009: nop
          f4                           # 100a: hlt
          0f c7 b3 c3 c3 c3 c3         # 100b: vmptrld [ebx-3c3c3c3d]
          90                           # 1012: nop
          f4                           # 1013: hlt
          0f c7 34 c3                  # 1014: vmptrld [ebx+eax*8]
          90                           # 1018: nop
          f4                           # 1019: hlt
          0f c7 35 c3 c3 c3 c3         # 101a: vmptrld ds:c3c3c3c3
          90                           # 1021: nop
          f4                           # 1022: hlt
          67 0f c7 37                  # 1023: vmptrld [bx]
          90                           # 1027: nop
          f4                           # 1028: hlt
          65 0f c7 73 c3               # 1029: vmptrld gs:[ebx-3d]
          90                           # 102e: nop
          f4                           # 102f: hlt
          0f 34                        # 1030: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      02 c8 01 00 00 00 00         # vmcs 1000
      3d 04 10                     # fup 1004, low 16 bits
      2d 05 10                     # tip 1005, low 16 bits
      02 c8 02 00 00 00 00         # vmcs 2000
      3d 0a 10                     # fup 100a, low 16 bits
      2d 0b 10                     # tip 100b, low 16 bits
      02 c8 03 00 00 00 00         # vmcs 3000
      3d 13 10                     # fup 1013, low 16 bits
      2d 14 10                     # tip 1014, low 16 bits
      02 c8 04 00 00 00 00         # vmcs 4000
      3d 19 10                     # fup 1019, low 16 bits
      2d 1a 10                     # tip 101a, low 16 bits
      02 c8 05 00 00 00 00         # vmcs 5000
      3d 22 10                     # fup 1022, low 16 bits
      2d 23 10                     # tip 1023, low 16 bits
      02 c8 06 00 00 00 00         # vmcs 6000
      3d 28 10                     # fup 1028, low 16 bits
      2d 29 10                     # tip 1029, low 16 bits
      02 c8 07 00 00 00 00         # vmcs 7000
      3d 2f 10                     # fup 102f, low 16 bits
      2d 30 10                     # tip 1030, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      vmcs pointer=0x1000
      insn ip=0x1003 size=1
      async ip=0x1004 to=0x1005
      insn ip=0x1005 size=4
      vmcs pointer=0x2000
      insn ip=0x1009 size=1
      async ip=0x100a to=0x100b
      insn ip=0x100b size=7
      vmcs pointer=0x3000
      insn ip=0x1012 size=1
      async ip=0x1013 to=0x1014
      insn ip=0x1014 size=4
      vmcs pointer=0x4000
      insn ip=0x1018 size=1
      async ip=0x1019 to=0x101a
      insn ip=0x101a size=7
      vmcs pointer=0x5000
      insn ip=0x1021 size=1
      async ip=0x1022 to=0x1023
      insn ip=0x1023 size=4
      vmcs pointer=0x6000
      insn ip=0x1027 size=1
      async ip=0x1028 to=0x1029
      insn ip=0x1029 size=5
      vmcs pointer=0x7000
      insn ip=0x102e size=1
      async ip=0x102f to=0x1030
      insn ip=0x1030 size=2
      disabled

  - id: insn/ptwrite-forms-32
    about: >-
      A PTW with no FUP binds to a PTWRITE of any operand form, and to no other member of its group.
    rules: [PTW-1, INS-15]
    level: required
    needs: [flow, ptwrite, code32]
    origin: rule
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f ae 23                     # 1000: xsave [ebx]
          90                           # 1003: nop
          f3 0f ae e0                  # 1004: ptwrite eax
          74 00                        # 1008: je 100a
          f3 0f ae eb                  # 100a: incsspd ebx
          90                           # 100e: nop
          f3 0f ae e7                  # 100f: ptwrite edi
          74 00                        # 1013: je 1015
          0f ae e8                     # 1015: lfence
          90                           # 1018: nop
          f3 0f ae 23                  # 1019: ptwrite [ebx]
          74 00                        # 101d: je 101f
          f3 0f ae 33                  # 101f: clrssbsy [ebx]
          90                           # 1023: nop
          f3 0f ae 63 c3               # 1024: ptwrite [ebx-3d]
          74 00                        # 1029: je 102b
          0f ae 2b                     # 102b: xrstor [ebx]
          90                           # 102e: nop
          f3 0f ae a3 c3 c3 c3 c3      # 102f: ptwrite [ebx-3c3c3c3d]
          74 00                        # 1037: je 1039
          0f ae 23                     # 1039: xsave [ebx]
          90                           # 103c: nop
          f3 0f ae 24 c3               # 103d: ptwrite [ebx+eax*8]
          74 00                        # 1042: je 1044
          f3 0f ae eb                  # 1044: incsspd ebx
          90                           # 1048: nop
          f3 0f ae 25 c3 c3 c3 c3      # 1049: ptwrite ds:c3c3c3c3
          74 00                        # 1051: je 1053
          0f ae e8                     # 1053: lfence
          90                           # 1056: nop
          67 f3 0f ae 27               # 1057: ptwrite [bx]
          74 00                        # 105c: je 105e
          f3 0f ae 33                  # 105e: clrssbsy [ebx]
          90                           # 1062: nop
          65 f3 0f ae 63 c3            # 1063: ptwrite gs:[ebx-3d]
          74 00                        # 1069: je 106b
          0f 34                        # 106b: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      02 12 00 c3 b2 a1            # ptw a1b2c300
      04                           # tnt N
      02 12 01 c3 b2 a1            # ptw a1b2c301
      04                           # tnt N
      02 12 02 c3 b2 a1            # ptw a1b2c302
      04                           # tnt N
      02 12 03 c3 b2 a1            # ptw a1b2c303
      04                           # tnt N
      02 12 04 c3 b2 a1            # ptw a1b2c304
      04                           # tnt N
      02 12 05 c3 b2 a1            # ptw a1b2c305
      04                           # tnt N
      02 12 06 c3 b2 a1            # ptw a1b2c306
      04                           # tnt N
      02 12 07 c3 b2 a1            # ptw a1b2c307
      04                           # tnt N
      02 12 08 c3 b2 a1            # ptw a1b2c308
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=1
      insn ip=0x1004 size=4
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c300 ip=0x1004
      insn ip=0x1008 size=2
      insn ip=0x100a size=4
      insn ip=0x100e size=1
      insn ip=0x100f size=4
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c301 ip=0x100f
      insn ip=0x1013 size=2
      insn ip=0x1015 size=3
      insn ip=0x1018 size=1
      insn ip=0x1019 size=4
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c302 ip=0x1019
      insn ip=0x101d size=2
      insn ip=0x101f size=4
      insn ip=0x1023 size=1
      insn ip=0x1024 size=5
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c303 ip=0x1024
      insn ip=0x1029 size=2
      insn ip=0x102b size=3
      insn ip=0x102e size=1
      insn ip=0x102f size=8
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c304 ip=0x102f
      insn ip=0x1037 size=2
      insn ip=0x1039 size=3
      insn ip=0x103c size=1
      insn ip=0x103d size=5
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c305 ip=0x103d
      insn ip=0x1042 size=2
      insn ip=0x1044 size=4
      insn ip=0x1048 size=1
      insn ip=0x1049 size=8
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c306 ip=0x1049
      insn ip=0x1051 size=2
      insn ip=0x1053 size=3
      insn ip=0x1056 size=1
      insn ip=0x1057 size=5
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c307 ip=0x1057
      insn ip=0x105c size=2
      insn ip=0x105e size=4
      insn ip=0x1062 size=1
      insn ip=0x1063 size=6
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c308 ip=0x1063
      insn ip=0x1069 size=2
      insn ip=0x106b size=2
      disabled

  - id: insn/mov-cr3-forms-16
    about: >-
      A PIP binds to a MOV to CR3 from any register, and to no other MOV of a control or debug
      register.
    rules: [PIP-1, INS-15]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          0f 22 d8                     # 1000: mov cr3, eax
          0f 20 d8                     # 1003: mov eax, cr3
          0f 22 d8                     # 1006: mov cr3, eax
          74 00                        # 1009: je 100b
          0f 22 c3                     # 100b: mov cr0, ebx
          0f 22 db                     # 100e: mov cr3, ebx
          74 00                        # 1011: je 1013
          0f 22 d3                     # 1013: mov cr2, ebx
          0f 22 dc                     # 1016: mov cr3, esp
          74 00                        # 1019: je 101b
          0f 22 e3                     # 101b: mov cr4, ebx
          0f 22 dd                     # 101e: mov cr3, ebp
          74 00                        # 1021: je 1023
          0f 23 d8                     # 1023: mov dr3, eax
          0f 22 df                     # 1026: mov cr3, edi
          74 00                        # 1029: je 102b
          0f 21 d8                     # 102b: mov eax, dr3
          0f 22 d8                     # 102e: mov cr3, eax
          74 00                        # 1031: je 1033
          0f 34                        # 1033: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 00                        # mode.exec 16-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      02 43 00 10 00 00 00 00      # pip 10000
      02 43 00 11 00 00 00 00      # pip 11000
      04                           # tnt N
      02 43 00 12 00 00 00 00      # pip 12000
      04                           # tnt N
      02 43 00 13 00 00 00 00      # pip 13000
      04                           # tnt N
      02 43 00 14 00 00 00 00      # pip 14000
      04                           # tnt N
      02 43 00 15 00 00 00 00      # pip 15000
      04                           # tnt N
      02 43 00 16 00 00 00 00      # pip 16000
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      pip cr3=0x10000 nr=0
      insn ip=0x1003 size=3
      insn ip=0x1006 size=3
      pip cr3=0x11000 nr=0
      insn ip=0x1009 size=2
      insn ip=0x100b size=3
      insn ip=0x100e size=3
      pip cr3=0x12000 nr=0
      insn ip=0x1011 size=2
      insn ip=0x1013 size=3
      insn ip=0x1016 size=3
      pip cr3=0x13000 nr=0
      insn ip=0x1019 size=2
      insn ip=0x101b size=3
      insn ip=0x101e size=3
      pip cr3=0x14000 nr=0
      insn ip=0x1021 size=2
      insn ip=0x1023 size=3
      insn ip=0x1026 size=3
      pip cr3=0x15000 nr=0
      insn ip=0x1029 size=2
      insn ip=0x102b size=3
      insn ip=0x102e size=3
      pip cr3=0x16000 nr=0
      insn ip=0x1031 size=2
      insn ip=0x1033 size=2
      disabled

  - id: insn/ptwrite-forms-16
    about: >-
      A PTW with no FUP binds to a PTWRITE of any operand form, and to no other member of its group.
    rules: [PTW-1, INS-15]
    level: required
    needs: [flow, ptwrite, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          0f ae 23                     # 1000: xsave [bp+di]
          90                           # 1003: nop
          f3 0f ae e0                  # 1004: ptwrite eax
          74 00                        # 1008: je 100a
          f3 0f ae eb                  # 100a: incsspd ebx
          90                           # 100e: nop
          f3 0f ae e7                  # 100f: ptwrite edi
          74 00                        # 1013: je 1015
          0f ae e8                     # 1015: lfence
          90                           # 1018: nop
          f3 0f ae 27                  # 1019: ptwrite [bx]
          74 00                        # 101d: je 101f
          f3 0f ae 33                  # 101f: clrssbsy [bp+di]
          90                           # 1023: nop
          f3 0f ae 67 c3               # 1024: ptwrite [bx-3d]
          74 00                        # 1029: je 102b
          0f ae 2b                     # 102b: xrstor [bp+di]
          90                           # 102e: nop
          f3 0f ae a7 c3 c3            # 102f: ptwrite [bx-3c3d]
          74 00                        # 1035: je 1037
          0f ae 23                     # 1037: xsave [bp+di]
          90                           # 103a: nop
          f3 0f ae 26 c3 c3            # 103b: ptwrite ds:c3c3
          74 00                        # 1041: je 1043
          f3 0f ae eb                  # 1043: incsspd ebx
          90                           # 1047: nop
          67 f3 0f ae 24 c3            # 1048: ptwrite [ebx+eax*8]
          74 00                        # 104e: je 1050
          0f 34                        # 1050: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 00                        # mode.exec 16-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      02 12 00 c3 b2 a1            # ptw a1b2c300
      04                           # tnt N
      02 12 01 c3 b2 a1            # ptw a1b2c301
      04                           # tnt N
      02 12 02 c3 b2 a1            # ptw a1b2c302
      04                           # tnt N
      02 12 03 c3 b2 a1            # ptw a1b2c303
      04                           # tnt N
      02 12 04 c3 b2 a1            # ptw a1b2c304
      04                           # tnt N
      02 12 05 c3 b2 a1            # ptw a1b2c305
      04                           # tnt N
      02 12 06 c3 b2 a1            # ptw a1b2c306
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=1
      insn ip=0x1004 size=4
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c300 ip=0x1004
      insn ip=0x1008 size=2
      insn ip=0x100a size=4
      insn ip=0x100e size=1
      insn ip=0x100f size=4
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c301 ip=0x100f
      insn ip=0x1013 size=2
      insn ip=0x1015 size=3
      insn ip=0x1018 size=1
      insn ip=0x1019 size=4
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c302 ip=0x1019
      insn ip=0x101d size=2
      insn ip=0x101f size=4
      insn ip=0x1023 size=1
      insn ip=0x1024 size=5
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c303 ip=0x1024
      insn ip=0x1029 size=2
      insn ip=0x102b size=3
      insn ip=0x102e size=1
      insn ip=0x102f size=6
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c304 ip=0x102f
      insn ip=0x1035 size=2
      insn ip=0x1037 size=3
      insn ip=0x103a size=1
      insn ip=0x103b size=6
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c305 ip=0x103b
      insn ip=0x1041 size=2
      insn ip=0x1043 size=4
      insn ip=0x1047 size=1
      insn ip=0x1048 size=6
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c306 ip=0x1048
      insn ip=0x104e size=2
      insn ip=0x1050 size=2
      disabled
