title: A tool keeps its name and schema
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
about: >-
  The name has capitals, a hyphen and more than 64 characters. The schema has a reference, an enum,
  bounds and descriptions. All of it steers the model, so none may be cut or simplified.
point: loop
request:
  messages:
    - {role: user, content: Ship one parcel to Liège.}
  tools:
    - name: Logistics-v2__warehouse_outbound__create_shipment_with_customs_papers
      description: Books a shipment.
      input_schema:
        type: object
        properties:
          to: {"$ref": "#/$defs/address"}
          speed: {type: string, enum: [standard, express], description: Express costs 9 €.}
          parcels: {type: integer, minimum: 1, maximum: 20}
        required: [to, speed, parcels]
        "$defs": {address: {type: object, properties: {city: {type: string}}, required: [city]}}
turns:
  - reply:
      content:
        - type: tool_use
          name: Logistics-v2__warehouse_outbound__create_shipment_with_customs_papers
          input: {to: {city: Liège}, speed: express, parcels: 1}
    calls:
      - name: Logistics-v2__warehouse_outbound__create_shipment_with_customs_papers
        result: shipment SH-310 booked
  - reply: The parcel is booked.
