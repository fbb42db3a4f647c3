format: 1
defines:
  rules:
    - {id: ERR-XYZ001, source: "Specification update 123456, XYZ001", text: A TIP comes twice.}
  errata: [xyz001]
vectors:
  - id: mine/xyz001
    about: The second TIP is no branch.
    rules: [ERR-XYZ001]
    level: required
    needs: [flow, xyz001]
    origin: rule
    config: {erratum: [XYZ001]}
    image: [{at: "0x1000", bytes: ff e0 74 00 0f 05}]
    earlier: [02 ff, ""]
    trace: 02820282028202820282028202820282 9901 3d0010 0223 2d0210 2d0210 06 01
    flow: |
      insn ip=0x1000
      insn ip=0x1002 rule=ERR-XYZ001
      insn ip=0x1004
      disabled
