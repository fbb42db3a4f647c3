# Each kind of branch with each prefix and operand form that it may have.
format: 1
topic: flow
vectors:
  - id: insn/prefixed-direct-64
    about: >-
      A hint, BND, address-size or REX prefix moves the end of a direct branch, and so its target.
    rules: [INS-19, INS-2, INS-3, INS-4]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          2e 75 01                     # 1000: cs jne 1004
          f4                           # 1003: hlt
          3e 75 01                     # 1004: ds jne 1008
          f4                           # 1007: hlt
          f2 75 01                     # 1008: bnd jne 100c
          f4                           # 100b: hlt
          3e f2 75 01                  # 100c: ds bnd jne 1011
          f4                           # 1010: hlt
          48 75 01                     # 1011: rex.W jne 1015
          f4                           # 1014: hlt
          2e 4f 75 01                  # 1015: cs rex.WRXB jne 101a
          f4                           # 1019: hlt
          2e 0f 85 01 00 00 00         # 101a: cs jne 1022
          f4                           # 1021: hlt
          3e 0f 85 01 00 00 00         # 1022: ds jne 102a
          f4                           # 1029: hlt
          f2 0f 85 01 00 00 00         # 102a: bnd jne 1032
          f4                           # 1031: hlt
          3e f2 0f 85 01 00 00 00      # 1032: ds bnd jne 103b
          f4                           # 103a: hlt
          48 0f 85 01 00 00 00         # 103b: rex.W jne 1043
          f4                           # 1042: hlt
          2e 4f 0f 85 01 00 00 00      # 1043: cs rex.WRXB jne 104c
          f4                           # 104b: hlt
          67 e0 01                     # 104c: addr32 loopne 1050
          f4                           # 104f: hlt
          48 e0 01                     # 1050: rex.W loopne 1054
          f4                           # 1053: hlt
          67 4f e0 01                  # 1054: addr32 rex.WRXB loopne 1059
          f4                           # 1058: hlt
          67 e1 01                     # 1059: addr32 loope 105d
          f4                           # 105c: hlt
          48 e1 01                     # 105d: rex.W loope 1061
          f4                           # 1060: hlt
          67 4f e1 01                  # 1061: addr32 rex.WRXB loope 1066
          f4                           # 1065: hlt
          67 e2 01                     # 1066: addr32 loop 106a
          f4                           # 1069: hlt
          48 e2 01                     # 106a: rex.W loop 106e
          f4                           # 106d: hlt
          67 4f e2 01                  # 106e: addr32 rex.WRXB loop 1073
          f4                           # 1072: hlt
          f2 eb 01                     # 1073: bnd jmp 1077
          f4                           # 1076: hlt
          48 eb 01                     # 1077: rex.W jmp 107b
          f4                           # 107a: hlt
          f2 4f eb 01                  # 107b: bnd rex.WRXB jmp 1080
          f4                           # 107f: hlt
          f2 e9 01 00 00 00            # 1080: bnd jmp 1087
          f4                           # 1086: hlt
          48 e9 01 00 00 00            # 1087: rex.W jmp 108e
          f4                           # 108d: hlt
          f2 4f e9 01 00 00 00         # 108e: bnd rex.WRXB jmp 1096
          f4                           # 1095: hlt
          f2 e8 01 00 00 00            # 1096: bnd call 109d
          f4                           # 109c: hlt
          48 e8 01 00 00 00            # 109d: rex.W call 10a4
          f4                           # 10a3: hlt
          f2 4f e8 01 00 00 00         # 10a4: bnd rex.WRXB call 10ac
          f4                           # 10ab: hlt
          0f 05                        # 10ac: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      fe                           # tnt TTTTTT
      1e                           # tnt TTT
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1004 size=3
      insn ip=0x1008 size=3
      insn ip=0x100c size=4
      insn ip=0x1011 size=3
      insn ip=0x1015 size=4
      insn ip=0x101a size=7
      insn ip=0x1022 size=7
      insn ip=0x102a size=7
      insn ip=0x1032 size=8
      insn ip=0x103b size=7
      insn ip=0x1043 size=8
      insn ip=0x104c size=3
      insn ip=0x1050 size=3
      insn ip=0x1054 size=4
      insn ip=0x1059 size=3
      insn ip=0x105d size=3
      insn ip=0x1061 size=4
      insn ip=0x1066 size=3
      insn ip=0x106a size=3
      insn ip=0x106e size=4
      insn ip=0x1073 size=3
      insn ip=0x1077 size=3
      insn ip=0x107b size=4
      insn ip=0x1080 size=6
      insn ip=0x1087 size=6
      insn ip=0x108e size=7
      insn ip=0x1096 size=6
      insn ip=0x109d size=6
      insn ip=0x10a4 size=7
      insn ip=0x10ac size=2
      disabled

  - id: insn/indirect-call-forms-64
    about: An indirect CALL of each operand form pushes the address after its last byte.
    rules: [RET-2, INS-6, RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          ff d3                        # 1000: call rbx
          ff 13                        # 1002: call [rbx]
          ff 53 c3                     # 1004: call [rbx-3d]
          ff 93 c3 c3 c3 c3            # 1007: call [rbx-3c3c3c3d]
          ff 14 c3                     # 100d: call [rbx+rax*8]
          ff 14 25 c3 c3 c3 c3         # 1010: call ds:ffffffffc3c3c3c3
          ff 54 c3 c3                  # 1017: call [rbx+rax*8-3d]
          ff 94 c3 c3 c3 c3 c3         # 101b: call [rbx+rax*8-3c3c3c3d]
          ff 15 c3 c3 c3 c3            # 1022: call [rip+ffffffffc3c3c3c3]
          41 ff 14 24                  # 1028: call [r12]
          41 ff 55 00                  # 102c: call [r13+0]
          41 ff 15 c3 c3 c3 c3         # 1030: call [rip+ffffffffc3c3c3c3]
          41 ff d5                     # 1037: call r13
          43 ff 14 e5 c3 c3 c3 c3      # 103a: call [r12*8-3c3c3c3d]
          67 ff 15 c3 c3 c3 c3         # 1042: call [eip+ffffffffc3c3c3c3]
          64 ff 14 25 c3 c3 c3 c3      # 1049: call fs:ffffffffc3c3c3c3
          65 48 ff 53 c3               # 1051: rex.W call gs:[rbx-3d]
          3e ff d3                     # 1056: notrack call rbx
          f2 ff d3                     # 1059: bnd call rbx
          0f 05                        # 105c: syscall
      - at: "0x2000"
        bytes: |
          c3                           # 2000: ret
          f3 c3                        # 2001: repz ret
          f2 c3                        # 2003: bnd ret
          c2 c3 c3                     # 2005: ret c3c3
          f2 c2 c3 c3                  # 2008: bnd ret c3c3
          48 c3                        # 200c: rex.W ret
          4f c2 c3 c3                  # 200e: rex.WRXB ret c3c3
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      2d 00 20                     # tip 2000, low 16 bits
      06                           # tnt T
      2d 01 20                     # tip 2001, low 16 bits
      06                           # tnt T
      2d 03 20                     # tip 2003, low 16 bits
      06                           # tnt T
      2d 05 20                     # tip 2005, low 16 bits
      06                           # tnt T
      2d 08 20                     # tip 2008, low 16 bits
      06                           # tnt T
      2d 0c 20                     # tip 200c, low 16 bits
      06                           # tnt T
      2d 0e 20                     # tip 200e, low 16 bits
      06                           # tnt T
      2d 00 20                     # tip 2000, low 16 bits
      06                           # tnt T
      2d 01 20                     # tip 2001, low 16 bits
      06                           # tnt T
      2d 03 20                     # tip 2003, low 16 bits
      06                           # tnt T
      2d 05 20                     # tip 2005, low 16 bits
      06                           # tnt T
      2d 08 20                     # tip 2008, low 16 bits
      06                           # tnt T
      2d 0c 20                     # tip 200c, low 16 bits
      06                           # tnt T
      2d 0e 20                     # tip 200e, low 16 bits
      06                           # tnt T
      2d 00 20                     # tip 2000, low 16 bits
      06                           # tnt T
      2d 01 20                     # tip 2001, low 16 bits
      06                           # tnt T
      2d 03 20                     # tip 2003, low 16 bits
      06                           # tnt T
      2d 05 20                     # tip 2005, low 16 bits
      06                           # tnt T
      2d 08 20                     # tip 2008, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x2000
      insn ip=0x1002 size=2
      insn ip=0x2001
      insn ip=0x1004 size=3
      insn ip=0x2003
      insn ip=0x1007 size=6
      insn ip=0x2005
      insn ip=0x100d size=3
      insn ip=0x2008
      insn ip=0x1010 size=7
      insn ip=0x200c
      insn ip=0x1017 size=4
      insn ip=0x200e
      insn ip=0x101b size=7
      insn ip=0x2000
      insn ip=0x1022 size=6
      insn ip=0x2001
      insn ip=0x1028 size=4
      insn ip=0x2003
      insn ip=0x102c size=4
      insn ip=0x2005
      insn ip=0x1030 size=7
      insn ip=0x2008
      insn ip=0x1037 size=3
      insn ip=0x200c
      insn ip=0x103a size=8
      insn ip=0x200e
      insn ip=0x1042 size=7
      insn ip=0x2000
      insn ip=0x1049 size=8
      insn ip=0x2001
      insn ip=0x1051 size=5
      insn ip=0x2003
      insn ip=0x1056 size=3
      insn ip=0x2005
      insn ip=0x1059 size=3
      insn ip=0x2008
      insn ip=0x105c size=2
      disabled

  - id: insn/indirect-jump-forms-64
    about: An indirect JMP of each operand form takes one TIP.
    rules: [INS-5]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          ff e3                        # 1000: jmp rbx
          f4                           # 1002: hlt
          ff 23                        # 1003: jmp [rbx]
          f4                           # 1005: hlt
          ff 63 c3                     # 1006: jmp [rbx-3d]
          f4                           # 1009: hlt
          ff a3 c3 c3 c3 c3            # 100a: jmp [rbx-3c3c3c3d]
          f4                           # 1010: hlt
          ff 24 c3                     # 1011: jmp [rbx+rax*8]
          f4                           # 1014: hlt
          ff 24 25 c3 c3 c3 c3         # 1015: jmp ds:ffffffffc3c3c3c3
          f4                           # 101c: hlt
          ff 64 c3 c3                  # 101d: jmp [rbx+rax*8-3d]
          f4                           # 1021: hlt
          ff a4 c3 c3 c3 c3 c3         # 1022: jmp [rbx+rax*8-3c3c3c3d]
          f4                           # 1029: hlt
          ff 25 c3 c3 c3 c3            # 102a: jmp [rip+ffffffffc3c3c3c3]
          f4                           # 1030: hlt
          41 ff 24 24                  # 1031: jmp [r12]
          f4                           # 1035: hlt
          41 ff 65 00                  # 1036: jmp [r13+0]
          f4                           # 103a: hlt
          41 ff 25 c3 c3 c3 c3         # 103b: jmp [rip+ffffffffc3c3c3c3]
          f4                           # 1042: hlt
          41 ff e5                     # 1043: jmp r13
          f4                           # 1046: hlt
          43 ff 24 e5 c3 c3 c3 c3      # 1047: jmp [r12*8-3c3c3c3d]
          f4                           # 104f: hlt
          67 ff 25 c3 c3 c3 c3         # 1050: jmp [eip+ffffffffc3c3c3c3]
          f4                           # 1057: hlt
          64 ff 24 25 c3 c3 c3 c3      # 1058: jmp fs:ffffffffc3c3c3c3
          f4                           # 1060: hlt
          65 48 ff 63 c3               # 1061: rex.W jmp gs:[rbx-3d]
          f4                           # 1066: hlt
          3e ff e3                     # 1067: notrack jmp rbx
          f4                           # 106a: hlt
          f2 ff e3                     # 106b: bnd jmp rbx
          f4                           # 106e: hlt
          0f 05                        # 106f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      2d 03 10                     # tip 1003, low 16 bits
      2d 06 10                     # tip 1006, low 16 bits
      2d 0a 10                     # tip 100a, low 16 bits
      2d 11 10                     # tip 1011, low 16 bits
      2d 15 10                     # tip 1015, low 16 bits
      2d 1d 10                     # tip 101d, low 16 bits
      2d 22 10                     # tip 1022, low 16 bits
      2d 2a 10                     # tip 102a, low 16 bits
      2d 31 10                     # tip 1031, low 16 bits
      2d 36 10                     # tip 1036, low 16 bits
      2d 3b 10                     # tip 103b, low 16 bits
      2d 43 10                     # tip 1043, low 16 bits
      2d 47 10                     # tip 1047, low 16 bits
      2d 50 10                     # tip 1050, low 16 bits
      2d 58 10                     # tip 1058, low 16 bits
      2d 61 10                     # tip 1061, low 16 bits
      2d 67 10                     # tip 1067, low 16 bits
      2d 6b 10                     # tip 106b, low 16 bits
      2d 6f 10                     # tip 106f, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1003 size=2
      insn ip=0x1006 size=3
      insn ip=0x100a size=6
      insn ip=0x1011 size=3
      insn ip=0x1015 size=7
      insn ip=0x101d size=4
      insn ip=0x1022 size=7
      insn ip=0x102a size=6
      insn ip=0x1031 size=4
      insn ip=0x1036 size=4
      insn ip=0x103b size=7
      insn ip=0x1043 size=3
      insn ip=0x1047 size=8
      insn ip=0x1050 size=7
      insn ip=0x1058 size=8
      insn ip=0x1061 size=5
      insn ip=0x1067 size=3
      insn ip=0x106b size=3
      insn ip=0x106f size=2
      disabled

  - id: insn/far-forms-64
    about: A far CALL or JMP of each operand form takes one TIP.
    rules: [INS-8]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          ff 2b                        # 1000: jmp [rbx]
          f4                           # 1002: hlt
          ff 5b c3                     # 1003: call [rbx-3d]
          f4                           # 1006: hlt
          ff ab c3 c3 c3 c3            # 1007: jmp [rbx-3c3c3c3d]
          f4                           # 100d: hlt
          ff 1c c3                     # 100e: call [rbx+rax*8]
          f4                           # 1011: hlt
          ff 2c 25 c3 c3 c3 c3         # 1012: jmp ds:ffffffffc3c3c3c3
          f4                           # 1019: hlt
          ff 5c c3 c3                  # 101a: call [rbx+rax*8-3d]
          f4                           # 101e: hlt
          ff ac c3 c3 c3 c3 c3         # 101f: jmp [rbx+rax*8-3c3c3c3d]
          f4                           # 1026: hlt
          ff 1d c3 c3 c3 c3            # 1027: call [rip+ffffffffc3c3c3c3]
          f4                           # 102d: hlt
          41 ff 2c 24                  # 102e: jmp [r12]
          f4                           # 1032: hlt
          41 ff 5d 00                  # 1033: call [r13+0]
          f4                           # 1037: hlt
          41 ff 2d c3 c3 c3 c3         # 1038: jmp [rip+ffffffffc3c3c3c3]
          f4                           # 103f: hlt
          43 ff 2c e5 c3 c3 c3 c3      # 1040: jmp [r12*8-3c3c3c3d]
          f4                           # 1048: hlt
          67 ff 1d c3 c3 c3 c3         # 1049: call [eip+ffffffffc3c3c3c3]
          f4                           # 1050: hlt
          64 ff 2c 25 c3 c3 c3 c3      # 1051: jmp fs:ffffffffc3c3c3c3
          f4                           # 1059: hlt
          65 48 ff 5b c3               # 105a: rex.W call gs:[rbx-3d]
          f4                           # 105f: hlt
          66 ff 2b                     # 1060: jmp [rbx]
          f4                           # 1063: hlt
          0f 05                        # 1064: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      2d 03 10                     # tip 1003, low 16 bits
      2d 07 10                     # tip 1007, low 16 bits
      2d 0e 10                     # tip 100e, low 16 bits
      2d 12 10                     # tip 1012, low 16 bits
      2d 1a 10                     # tip 101a, low 16 bits
      2d 1f 10                     # tip 101f, low 16 bits
      2d 27 10                     # tip 1027, low 16 bits
      2d 2e 10                     # tip 102e, low 16 bits
      2d 33 10                     # tip 1033, low 16 bits
      2d 38 10                     # tip 1038, low 16 bits
      2d 40 10                     # tip 1040, low 16 bits
      2d 49 10                     # tip 1049, low 16 bits
      2d 51 10                     # tip 1051, low 16 bits
      2d 5a 10                     # tip 105a, low 16 bits
      2d 60 10                     # tip 1060, low 16 bits
      2d 64 10                     # tip 1064, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1003 size=3
      insn ip=0x1007 size=6
      insn ip=0x100e size=3
      insn ip=0x1012 size=7
      insn ip=0x101a size=4
      insn ip=0x101f size=7
      insn ip=0x1027 size=6
      insn ip=0x102e size=4
      insn ip=0x1033 size=4
      insn ip=0x1038 size=7
      insn ip=0x1040 size=8
      insn ip=0x1049 size=7
      insn ip=0x1051 size=8
      insn ip=0x105a size=5
      insn ip=0x1060 size=3
      insn ip=0x1064 size=2
      disabled

  - id: insn/prefixed-direct-32
    about: A hint, BND or address-size prefix moves the end of a direct branch, and so its target.
    rules: [INS-19, INS-2, INS-3, INS-4]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          2e 75 01                     # 1000: cs jne 1004
          f4                           # 1003: hlt
          3e 75 01                     # 1004: ds jne 1008
          f4                           # 1007: hlt
          f2 75 01                     # 1008: bnd jne 100c
          f4                           # 100b: hlt
          3e f2 75 01                  # 100c: ds bnd jne 1011
          f4                           # 1010: hlt
          2e 0f 85 01 00 00 00         # 1011: cs jne 1019
          f4                           # 1018: hlt
          3e 0f 85 01 00 00 00         # 1019: ds jne 1021
          f4                           # 1020: hlt
          f2 0f 85 01 00 00 00         # 1021: bnd jne 1029
          f4                           # 1028: hlt
          3e f2 0f 85 01 00 00 00      # 1029: ds bnd jne 1032
          f4                           # 1031: hlt
          67 e0 01                     # 1032: addr16 loopne 1036
          f4                           # 1035: hlt
          67 e1 01                     # 1036: addr16 loope 103a
          f4                           # 1039: hlt
          67 e2 01                     # 103a: addr16 loop 103e
          f4                           # 103d: hlt
          f2 eb 01                     # 103e: bnd jmp 1042
          f4                           # 1041: hlt
          f2 e9 01 00 00 00            # 1042: bnd jmp 1049
          f4                           # 1048: hlt
          f2 e8 01 00 00 00            # 1049: bnd call 1050
          f4                           # 104f: hlt
          0f 34                        # 1050: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      fe                           # tnt TTTTTT
      7e                           # tnt TTTTT
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1004 size=3
      insn ip=0x1008 size=3
      insn ip=0x100c size=4
      insn ip=0x1011 size=7
      insn ip=0x1019 size=7
      insn ip=0x1021 size=7
      insn ip=0x1029 size=8
      insn ip=0x1032 size=3
      insn ip=0x1036 size=3
      insn ip=0x103a size=3
      insn ip=0x103e size=3
      insn ip=0x1042 size=6
      insn ip=0x1049 size=6
      insn ip=0x1050 size=2
      disabled

  - id: insn/indirect-call-forms-32
    about: An indirect CALL of each operand form pushes the address after its last byte.
    rules: [RET-2, INS-6, RET-1]
    level: required
    needs: [flow, ret-compression, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          ff d3                        # 1000: call ebx
          ff 13                        # 1002: call [ebx]
          ff 53 c3                     # 1004: call [ebx-3d]
          ff 93 c3 c3 c3 c3            # 1007: call [ebx-3c3c3c3d]
          ff 14 c3                     # 100d: call [ebx+eax*8]
          ff 14 25 c3 c3 c3 c3         # 1010: call [eiz*1-3c3c3c3d]
          ff 54 c3 c3                  # 1017: call [ebx+eax*8-3d]
          ff 94 c3 c3 c3 c3 c3         # 101b: call [ebx+eax*8-3c3c3c3d]
          ff 15 c3 c3 c3 c3            # 1022: call ds:c3c3c3c3
          67 ff 16 c3 c3               # 1028: call ds:c3c3
          67 ff 14                     # 102d: call [si]
          67 ff 97 c3 c3               # 1030: call [bx-3c3d]
          65 ff 15 c3 c3 c3 c3         # 1035: call gs:c3c3c3c3
          3e ff d3                     # 103c: notrack call ebx
          f2 ff d3                     # 103f: bnd call ebx
          0f 34                        # 1042: sysenter
      - at: "0x2000"
        bits: 32
        bytes: |
          c3                           # 2000: ret
          f3 c3                        # 2001: repz ret
          f2 c3                        # 2003: bnd ret
          c2 c3 c3                     # 2005: ret c3c3
          f2 c2 c3 c3                  # 2008: bnd ret c3c3
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      2d 00 20                     # tip 2000, low 16 bits
      06                           # tnt T
      2d 01 20                     # tip 2001, low 16 bits
      06                           # tnt T
      2d 03 20                     # tip 2003, low 16 bits
      06                           # tnt T
      2d 05 20                     # tip 2005, low 16 bits
      06                           # tnt T
      2d 08 20                     # tip 2008, low 16 bits
      06                           # tnt T
      2d 00 20                     # tip 2000, low 16 bits
      06                           # tnt T
      2d 01 20                     # tip 2001, low 16 bits
      06                           # tnt T
      2d 03 20                     # tip 2003, low 16 bits
      06                           # tnt T
      2d 05 20                     # tip 2005, low 16 bits
      06                           # tnt T
      2d 08 20                     # tip 2008, low 16 bits
      06                           # tnt T
      2d 00 20                     # tip 2000, low 16 bits
      06                           # tnt T
      2d 01 20                     # tip 2001, low 16 bits
      06                           # tnt T
      2d 03 20                     # tip 2003, low 16 bits
      06                           # tnt T
      2d 05 20                     # tip 2005, low 16 bits
      06                           # tnt T
      2d 08 20                     # tip 2008, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x2000
      insn ip=0x1002 size=2
      insn ip=0x2001
      insn ip=0x1004 size=3
      insn ip=0x2003
      insn ip=0x1007 size=6
      insn ip=0x2005
      insn ip=0x100d size=3
      insn ip=0x2008
      insn ip=0x1010 size=7
      insn ip=0x2000
      insn ip=0x1017 size=4
      insn ip=0x2001
      insn ip=0x101b size=7
      insn ip=0x2003
      insn ip=0x1022 size=6
      insn ip=0x2005
      insn ip=0x1028 size=5
      insn ip=0x2008
      insn ip=0x102d size=3
      insn ip=0x2000
      insn ip=0x1030 size=5
      insn ip=0x2001
      insn ip=0x1035 size=7
      insn ip=0x2003
      insn ip=0x103c size=3
      insn ip=0x2005
      insn ip=0x103f size=3
      insn ip=0x2008
      insn ip=0x1042 size=2
      disabled

  - id: insn/indirect-jump-forms-32
    about: An indirect JMP of each operand form takes one TIP.
    rules: [INS-5]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          ff e3                        # 1000: jmp ebx
          f4                           # 1002: hlt
          ff 23                        # 1003: jmp [ebx]
          f4                           # 1005: hlt
          ff 63 c3                     # 1006: jmp [ebx-3d]
          f4                           # 1009: hlt
          ff a3 c3 c3 c3 c3            # 100a: jmp [ebx-3c3c3c3d]
          f4                           # 1010: hlt
          ff 24 c3                     # 1011: jmp [ebx+eax*8]
          f4                           # 1014: hlt
          ff 24 25 c3 c3 c3 c3         # 1015: jmp [eiz*1-3c3c3c3d]
          f4                           # 101c: hlt
          ff 64 c3 c3                  # 101d: jmp [ebx+eax*8-3d]
          f4                           # 1021: hlt
          ff a4 c3 c3 c3 c3 c3         # 1022: jmp [ebx+eax*8-3c3c3c3d]
          f4                           # 1029: hlt
          ff 25 c3 c3 c3 c3            # 102a: jmp ds:c3c3c3c3
          f4                           # 1030: hlt
          67 ff 26 c3 c3               # 1031: jmp ds:c3c3
          f4                           # 1036: hlt
          67 ff 24                     # 1037: jmp [si]
          f4                           # 103a: hlt
          67 ff a7 c3 c3               # 103b: jmp [bx-3c3d]
          f4                           # 1040: hlt
          65 ff 25 c3 c3 c3 c3         # 1041: jmp gs:c3c3c3c3
          f4                           # 1048: hlt
          3e ff e3                     # 1049: notrack jmp ebx
          f4                           # 104c: hlt
          f2 ff e3                     # 104d: bnd jmp ebx
          f4                           # 1050: hlt
          0f 34                        # 1051: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      2d 03 10                     # tip 1003, low 16 bits
      2d 06 10                     # tip 1006, low 16 bits
      2d 0a 10                     # tip 100a, low 16 bits
      2d 11 10                     # tip 1011, low 16 bits
      2d 15 10                     # tip 1015, low 16 bits
      2d 1d 10                     # tip 101d, low 16 bits
      2d 22 10                     # tip 1022, low 16 bits
      2d 2a 10                     # tip 102a, low 16 bits
      2d 31 10                     # tip 1031, low 16 bits
      2d 37 10                     # tip 1037, low 16 bits
      2d 3b 10                     # tip 103b, low 16 bits
      2d 41 10                     # tip 1041, low 16 bits
      2d 49 10                     # tip 1049, low 16 bits
      2d 4d 10                     # tip 104d, low 16 bits
      2d 51 10                     # tip 1051, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1003 size=2
      insn ip=0x1006 size=3
      insn ip=0x100a size=6
      insn ip=0x1011 size=3
      insn ip=0x1015 size=7
      insn ip=0x101d size=4
      insn ip=0x1022 size=7
      insn ip=0x102a size=6
      insn ip=0x1031 size=5
      insn ip=0x1037 size=3
      insn ip=0x103b size=5
      insn ip=0x1041 size=7
      insn ip=0x1049 size=3
      insn ip=0x104d size=3
      insn ip=0x1051 size=2
      disabled

  - id: insn/far-forms-32
    about: A far CALL or JMP of each operand form takes one TIP.
    rules: [INS-8]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          ff 2b                        # 1000: jmp [ebx]
          f4                           # 1002: hlt
          ff 5b c3                     # 1003: call [ebx-3d]
          f4                           # 1006: hlt
          ff ab c3 c3 c3 c3            # 1007: jmp [ebx-3c3c3c3d]
          f4                           # 100d: hlt
          ff 1c c3                     # 100e: call [ebx+eax*8]
          f4                           # 1011: hlt
          ff 2c 25 c3 c3 c3 c3         # 1012: jmp [eiz*1-3c3c3c3d]
          f4                           # 1019: hlt
          ff 5c c3 c3                  # 101a: call [ebx+eax*8-3d]
          f4                           # 101e: hlt
          ff ac c3 c3 c3 c3 c3         # 101f: jmp [ebx+eax*8-3c3c3c3d]
          f4                           # 1026: hlt
          ff 1d c3 c3 c3 c3            # 1027: call ds:c3c3c3c3
          f4                           # 102d: hlt
          67 ff 2e c3 c3               # 102e: jmp ds:c3c3
          f4                           # 1033: hlt
          67 ff 1c                     # 1034: call [si]
          f4                           # 1037: hlt
          67 ff af c3 c3               # 1038: jmp [bx-3c3d]
          f4                           # 103d: hlt
          65 ff 1d c3 c3 c3 c3         # 103e: call gs:c3c3c3c3
          f4                           # 1045: hlt
          66 ff 2b                     # 1046: jmp [ebx]
          f4                           # 1049: hlt
          0f 34                        # 104a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      2d 03 10                     # tip 1003, low 16 bits
      2d 07 10                     # tip 1007, low 16 bits
      2d 0e 10                     # tip 100e, low 16 bits
      2d 12 10                     # tip 1012, low 16 bits
      2d 1a 10                     # tip 101a, low 16 bits
      2d 1f 10                     # tip 101f, low 16 bits
      2d 27 10                     # tip 1027, low 16 bits
      2d 2e 10                     # tip 102e, low 16 bits
      2d 34 10                     # tip 1034, low 16 bits
      2d 38 10                     # tip 1038, low 16 bits
      2d 3e 10                     # tip 103e, low 16 bits
      2d 46 10                     # tip 1046, low 16 bits
      2d 4a 10                     # tip 104a, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1003 size=3
      insn ip=0x1007 size=6
      insn ip=0x100e size=3
      insn ip=0x1012 size=7
      insn ip=0x101a size=4
      insn ip=0x101f size=7
      insn ip=0x1027 size=6
      insn ip=0x102e size=5
      insn ip=0x1034 size=3
      insn ip=0x1038 size=5
      insn ip=0x103e size=7
      insn ip=0x1046 size=3
      insn ip=0x104a size=2
      disabled

  - id: insn/prefixed-direct-16
    about: A hint, BND or address-size prefix moves the end of a direct branch, and so its target.
    rules: [INS-19, INS-2, INS-3, INS-4]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          2e 75 01                     # 1000: cs jne 1004
          f4                           # 1003: hlt
          3e 75 01                     # 1004: ds jne 1008
          f4                           # 1007: hlt
          f2 75 01                     # 1008: bnd jne 100c
          f4                           # 100b: hlt
          3e f2 75 01                  # 100c: ds bnd jne 1011
          f4                           # 1010: hlt
          2e 0f 85 01 00               # 1011: cs jne 1017
          f4                           # 1016: hlt
          3e 0f 85 01 00               # 1017: ds jne 101d
          f4                           # 101c: hlt
          f2 0f 85 01 00               # 101d: bnd jne 1023
          f4                           # 1022: hlt
          3e f2 0f 85 01 00            # 1023: ds bnd jne 102a
          f4                           # 1029: hlt
          67 e0 01                     # 102a: addr32 loopne 102e
          f4                           # 102d: hlt
          67 e1 01                     # 102e: addr32 loope 1032
          f4                           # 1031: hlt
          67 e2 01                     # 1032: addr32 loop 1036
          f4                           # 1035: hlt
          f2 eb 01                     # 1036: bnd jmp 103a
          f4                           # 1039: hlt
          f2 e9 01 00                  # 103a: bnd jmp 103f
          f4                           # 103e: hlt
          f2 e8 01 00                  # 103f: bnd call 1044
          f4                           # 1043: hlt
          0f 34                        # 1044: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 00                        # mode.exec 16-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      fe                           # tnt TTTTTT
      7e                           # tnt TTTTT
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1004 size=3
      insn ip=0x1008 size=3
      insn ip=0x100c size=4
      insn ip=0x1011 size=5
      insn ip=0x1017 size=5
      insn ip=0x101d size=5
      insn ip=0x1023 size=6
      insn ip=0x102a size=3
      insn ip=0x102e size=3
      insn ip=0x1032 size=3
      insn ip=0x1036 size=3
      insn ip=0x103a size=4
      insn ip=0x103f size=4
      insn ip=0x1044 size=2
      disabled

  - id: insn/indirect-call-forms-16
    about: An indirect CALL of each operand form pushes the address after its last byte.
    rules: [RET-2, INS-6, RET-1]
    level: required
    needs: [flow, ret-compression, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          ff d3                        # 1000: call bx
          ff 17                        # 1002: call [bx]
          ff 14                        # 1004: call [si]
          ff 15                        # 1006: call [di]
          ff 16 c3 c3                  # 1008: call ds:c3c3
          ff 57 c3                     # 100c: call [bx-3d]
          ff 97 c3 c3                  # 100f: call [bx-3c3d]
          67 ff 15 c3 c3 c3 c3         # 1013: addr32 call ds:c3c3c3c3
          67 ff 14 c3                  # 101a: call [ebx+eax*8]
          67 ff 16                     # 101e: call [esi]
          2e ff 16 c3 c3               # 1021: call cs:c3c3
          3e ff d3                     # 1026: notrack call bx
          f2 ff d3                     # 1029: bnd call bx
          0f 34                        # 102c: sysenter
      - at: "0x2000"
        bits: 16
        bytes: |
          c3                           # 2000: ret
          f3 c3                        # 2001: repz ret
          f2 c3                        # 2003: bnd ret
          c2 c3 c3                     # 2005: ret c3c3
          f2 c2 c3 c3                  # 2008: bnd ret c3c3
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 00                        # mode.exec 16-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      2d 00 20                     # tip 2000, low 16 bits
      06                           # tnt T
      2d 01 20                     # tip 2001, low 16 bits
      06                           # tnt T
      2d 03 20                     # tip 2003, low 16 bits
      06                           # tnt T
      2d 05 20                     # tip 2005, low 16 bits
      06                           # tnt T
      2d 08 20                     # tip 2008, low 16 bits
      06                           # tnt T
      2d 00 20                     # tip 2000, low 16 bits
      06                           # tnt T
      2d 01 20                     # tip 2001, low 16 bits
      06                           # tnt T
      2d 03 20                     # tip 2003, low 16 bits
      06                           # tnt T
      2d 05 20                     # tip 2005, low 16 bits
      06                           # tnt T
      2d 08 20                     # tip 2008, low 16 bits
      06                           # tnt T
      2d 00 20                     # tip 2000, low 16 bits
      06                           # tnt T
      2d 01 20                     # tip 2001, low 16 bits
      06                           # tnt T
      2d 03 20                     # tip 2003, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x2000
      insn ip=0x1002 size=2
      insn ip=0x2001
      insn ip=0x1004 size=2
      insn ip=0x2003
      insn ip=0x1006 size=2
      insn ip=0x2005
      insn ip=0x1008 size=4
      insn ip=0x2008
      insn ip=0x100c size=3
      insn ip=0x2000
      insn ip=0x100f size=4
      insn ip=0x2001
      insn ip=0x1013 size=7
      insn ip=0x2003
      insn ip=0x101a size=4
      insn ip=0x2005
      insn ip=0x101e size=3
      insn ip=0x2008
      insn ip=0x1021 size=5
      insn ip=0x2000
      insn ip=0x1026 size=3
      insn ip=0x2001
      insn ip=0x1029 size=3
      insn ip=0x2003
      insn ip=0x102c size=2
      disabled

  - id: insn/indirect-jump-forms-16
    about: An indirect JMP of each operand form takes one TIP.
    rules: [INS-5]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          ff e3                        # 1000: jmp bx
          f4                           # 1002: hlt
          ff 27                        # 1003: jmp [bx]
          f4                           # 1005: hlt
          ff 24                        # 1006: jmp [si]
          f4                           # 1008: hlt
          ff 25                        # 1009: jmp [di]
          f4                           # 100b: hlt
          ff 26 c3 c3                  # 100c: jmp ds:c3c3
          f4                           # 1010: hlt
          ff 67 c3                     # 1011: jmp [bx-3d]
          f4                           # 1014: hlt
          ff a7 c3 c3                  # 1015: jmp [bx-3c3d]
          f4                           # 1019: hlt
          67 ff 25 c3 c3 c3 c3         # 101a: addr32 jmp ds:c3c3c3c3
          f4                           # 1021: hlt
          67 ff 24 c3                  # 1022: jmp [ebx+eax*8]
          f4                           # 1026: hlt
          67 ff 26                     # 1027: jmp [esi]
          f4                           # 102a: hlt
          2e ff 26 c3 c3               # 102b: jmp cs:c3c3
          f4                           # 1030: hlt
          3e ff e3                     # 1031: notrack jmp bx
          f4                           # 1034: hlt
          f2 ff e3                     # 1035: bnd jmp bx
          f4                           # 1038: hlt
          0f 34                        # 1039: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 00                        # mode.exec 16-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      2d 03 10                     # tip 1003, low 16 bits
      2d 06 10                     # tip 1006, low 16 bits
      2d 09 10                     # tip 1009, low 16 bits
      2d 0c 10                     # tip 100c, low 16 bits
      2d 11 10                     # tip 1011, low 16 bits
      2d 15 10                     # tip 1015, low 16 bits
      2d 1a 10                     # tip 101a, low 16 bits
      2d 22 10                     # tip 1022, low 16 bits
      2d 27 10                     # tip 1027, low 16 bits
      2d 2b 10                     # tip 102b, low 16 bits
      2d 31 10                     # tip 1031, low 16 bits
      2d 35 10                     # tip 1035, low 16 bits
      2d 39 10                     # tip 1039, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1003 size=2
      insn ip=0x1006 size=2
      insn ip=0x1009 size=2
      insn ip=0x100c size=4
      insn ip=0x1011 size=3
      insn ip=0x1015 size=4
      insn ip=0x101a size=7
      insn ip=0x1022 size=4
      insn ip=0x1027 size=3
      insn ip=0x102b size=5
      insn ip=0x1031 size=3
      insn ip=0x1035 size=3
      insn ip=0x1039 size=2
      disabled

  - id: insn/far-forms-16
    about: A far CALL or JMP of each operand form takes one TIP.
    rules: [INS-8]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          ff 2f                        # 1000: jmp [bx]
          f4                           # 1002: hlt
          ff 1c                        # 1003: call [si]
          f4                           # 1005: hlt
          ff 2d                        # 1006: jmp [di]
          f4                           # 1008: hlt
          ff 1e c3 c3                  # 1009: call ds:c3c3
          f4                           # 100d: hlt
          ff 6f c3                     # 100e: jmp [bx-3d]
          f4                           # 1011: hlt
          ff 9f c3 c3                  # 1012: call [bx-3c3d]
          f4                           # 1016: hlt
          67 ff 2d c3 c3 c3 c3         # 1017: addr32 jmp ds:c3c3c3c3
          f4                           # 101e: hlt
          67 ff 1c c3                  # 101f: call [ebx+eax*8]
          f4                           # 1023: hlt
          67 ff 2e                     # 1024: jmp [esi]
          f4                           # 1027: hlt
          2e ff 1e c3 c3               # 1028: call cs:c3c3
          f4                           # 102d: hlt
          66 ff 2b                     # 102e: jmp [bp+di]
          f4                           # 1031: hlt
          0f 34                        # 1032: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 00                        # mode.exec 16-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      2d 03 10                     # tip 1003, low 16 bits
      2d 06 10                     # tip 1006, low 16 bits
      2d 09 10                     # tip 1009, low 16 bits
      2d 0e 10                     # tip 100e, low 16 bits
      2d 12 10                     # tip 1012, low 16 bits
      2d 17 10                     # tip 1017, low 16 bits
      2d 1f 10                     # tip 101f, low 16 bits
      2d 24 10                     # tip 1024, low 16 bits
      2d 28 10                     # tip 1028, low 16 bits
      2d 2e 10                     # tip 102e, low 16 bits
      2d 32 10                     # tip 1032, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1003 size=2
      insn ip=0x1006 size=2
      insn ip=0x1009 size=4
      insn ip=0x100e size=3
      insn ip=0x1012 size=4
      insn ip=0x1017 size=7
      insn ip=0x101f size=4
      insn ip=0x1024 size=3
      insn ip=0x1028 size=5
      insn ip=0x102e size=3
      insn ip=0x1032 size=2
      disabled

  - id: insn/longest-branches-64
    about: Branches that are padded to 15 bytes with CS prefixes, which the SDM reserves there.
    rules: [INS-19, INS-2, INS-3, INS-4]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 75 01  # 1000: jnz 1010
          f4                           # 100f: hlt
          2e 2e 2e 2e 2e 2e 2e 2e 2e 0f 85 01 00 00 00  # 1010: jnz 1020
          f4                           # 101f: hlt
          2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e eb 01  # 1020: jmp 1030
          f4                           # 102f: hlt
          2e 2e 2e 2e 2e 2e 2e 2e 2e 2e e9 01 00 00 00  # 1030: jmp 1040
          f4                           # 103f: hlt
          2e 2e 2e 2e 2e 2e 2e 2e 2e 2e e8 01 00 00 00  # 1040: call 1050
          f4                           # 104f: hlt
          0f 05                        # 1050: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      0e                           # tnt TT
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=15
      insn ip=0x1010 size=15
      insn ip=0x1020 size=15
      insn ip=0x1030 size=15
      insn ip=0x1040 size=15
      insn ip=0x1050 size=2
      disabled
